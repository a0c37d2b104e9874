#include "apps/cli/zero_training.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "platform/resources.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"
#include "training/zero/run_file.hpp"
#include "training/zero/training.hpp"

namespace ply::cli {
namespace {

Json exams_json(const zero::Run& run) {
  Json points = Json::array();
  for (const zero::Exam& exam : run.exams) {
    const zero::Loss* loss = zero::loss_at(run, exam.games);
    points.push_back({{"games", exam.games},
                      {"level", exam.level},
                      {"instinct", 100 * exam.instinct},
                      {"conclusion", 100 * exam.conclusion},
                      {"value_loss", loss ? Json(loss->value) : Json()},
                      {"policy_loss", loss ? Json(loss->policy) : Json()}});
  }
  return points;
}

Table exams_table(const zero::Run& run) {
  Table table({{"Games", Align::Right},
               {"Level", Align::Right},
               {"Right by instinct", Align::Right},
               {"After a search", Align::Right},
               {"Value loss", Align::Right},
               {"Policy loss", Align::Right}});
  for (const zero::Exam& exam : run.exams) {
    const zero::Loss* loss = zero::loss_at(run, exam.games);
    table.add({with_commas(exam.games), fmt::format("{:.1f}", exam.level),
               percent_text(exam.instinct), percent_text(exam.conclusion),
               loss ? fmt::format("{:.3f}", loss->value) : "",
               loss ? fmt::format("{:.3f}", loss->policy) : ""});
  }
  return table;
}

}  // namespace

void train_zero(const GameModule& game, const PlayerSpec& player, const TrainRequest& request,
                Outputs& outputs, const Context& context) {
  constexpr double kSecondsBetweenCheckpoints = 30;
  const std::string source = player.settings.text(kFileKey);
  zero::Run first =
      source.empty() ? zero::Run(game, player, context.seed) : zero::load_run(game, source);
  if (player.settings.is_given("nodes")) {
    first.spec.settings.set("simulations", player.settings.value("nodes"));
  }
  first.retune(player.settings);
  if (context.seed_given) first.seed = context.seed;
  outputs.protect(source);
  const OutputFile out = outputs.claim(
      request.out, same_file(request.out, source) ? IfExists::Update : IfExists::Refuse);
  const auto csv = outputs.claim_if_given(request.csv);

  zero::Training training{
      .threads = usable_threads(request.threads.value_or(platform::usable_cores())),
      .timed = request.seconds.has_value()};
  if (request.games) training.games = *request.games;
  if (request.seconds) training.seconds = *request.seconds;

  const Interruption interruption;
  ProgressBar bar(context);
  const Stopwatch clock;
  Stopwatch since_checkpoint;
  double seconds = 0;
  const auto show = [&](const zero::Run& so_far) {
    const std::int64_t played = so_far.games - first.games;
    seconds = clock.seconds();
    bar.show(
        std::min(1.0, std::max(static_cast<double>(played) / static_cast<double>(training.games),
                               seconds / training.seconds)),
        count_of(played, "game") +
            (so_far.exams.empty() ? "" : fmt::format(", level {:.1f}", so_far.exams.back().level)));
    if (since_checkpoint.seconds() < kSecondsBetweenCheckpoints) return;
    out.checkpoint(zero::run_bytes(so_far));
    since_checkpoint = {};
  };
  const zero::Run run = zero::train(first, training, show, interruption.token());
  bar.wipe();

  const std::int64_t played = run.games - first.games;
  if (played == 0) interruption.throw_if_requested("0 games");
  out.write(zero::run_bytes(run));
  if (csv) csv->write(zero::exams_csv(run));
  print_result(context,
               {{"games", played},
                {"seconds", seconds},
                {"curve", exams_json(run)},
                {"total_games", run.games},
                {"threads", training.threads},
                {"player", run.spec.text()},
                {"seed", run.seed}},
               Table::of({{"Player", run.spec.text()},
                          {"Games", with_commas(played)},
                          {"Time", duration_text(seconds)},
                          {"Threads", std::to_string(training.threads)},
                          {"Seed", std::to_string(run.seed)}}),
               "\n", exams_table(run));
  interruption.throw_if_requested(count_of(played, "game"));
}

}  // namespace ply::cli
