#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/text.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"
#include "training/learner_file.hpp"
#include "training/training.hpp"

namespace ply::cli {
namespace {

learn::LearnerSnapshot given_snapshot(const learn::Environment& environment,
                                      const std::string& text) {
  const PlayerSpec spec = environment.game().parse_player(text);
  if (learn::is_learner(*spec.type)) return learn::snapshot_of(environment, spec);
  std::vector<std::string> names;
  for (const PlayerType& type : environment.game().players) {
    if (learn::is_learner(type)) names.push_back(type.name);
  }
  throw InputError(
      fmt::format("{} does not learn; the learners are {}", in_quotes(text), join(names)));
}

learn::Trainer given_trainer(const learn::Environment& environment, const std::string& text,
                             Outputs& outputs) {
  if (lower_case(trim(text)) == "self") return learn::Itself{};
  PlayerSpec spec = parse_ai(environment.game(), text);
  outputs.protect(spec);
  if (learn::is_learner(*spec.type)) return learn::snapshot_of(environment, spec);
  return spec;
}

Json curve_json(const learn::Curve& curve) {
  using enum learn::Ending;
  Json points = Json::array();
  for (const learn::CurvePoint& point : curve) {
    points.push_back({{"games", point.games},
                      {"won", point.percent(Win)},
                      {"drawn", point.percent(Draw)},
                      {"lost", point.percent(Loss)},
                      {"illegal", point.percent(Illegal)}});
  }
  return points;
}

/// The last point, and those at 0 games and at 1, 2 and 5 times a power of ten from 100 up.
Table curve_table(const learn::Curve& curve) {
  std::vector<Table::Column> columns{{"Games", Align::Right}};
  for (const learn::Ending ending : learn::kEndings) {
    columns.push_back({std::string(learn::heading_of(ending)), Align::Right});
  }
  Table table(std::move(columns));
  for (const learn::CurvePoint& point : curve) {
    std::int64_t lead = point.games;
    while (lead >= 1000 && lead % 10 == 0) lead /= 10;
    if (lead != 0 && lead != 100 && lead != 200 && lead != 500 && point != curve.back()) continue;
    std::vector<std::string> row{with_commas(point.games)};
    for (const learn::Ending ending : learn::kEndings) {
      row.push_back(percent_text(point.percent(ending) / 100));
    }
    table.add(std::move(row));
  }
  return table;
}

}  // namespace

void train_command(CLI::App& command, const Parse& parse) {
  std::string game;
  std::string player;
  std::string against;
  int games = 0;
  std::string out;
  std::optional<std::string> csv;
  Outputs outputs;
  add_game_option(command, game);
  add_value(command, "--player", "SPEC", player,
            "A learner; with file=PATH it trains on from there")
      ->required();
  add_value(command, "--against", "SPEC|self", against,
            "The trainer: any AI, or the learner itself")
      ->required();
  add_number(command, "--games", games, 0, learn::kMaxTrainingGames,
             "How many games to play; seats alternate")
      ->required();
  add_value(command, "--out", "FILE", out, "Save the learner there")->required();
  add_value(command, "--csv", "FILE", csv, "Write its learning curve there");
  outputs.bind(command);
  const Context context = parse();

  const learn::Environment& environment = environment_of(find_game(game));
  const learn::LearnerSnapshot untrained = given_snapshot(environment, player);
  const learn::Training training{given_trainer(environment, against, outputs), games, context.seed};
  const std::string source = environment.game().parse_player(player).settings.text(learn::kFileKey);
  outputs.protect(source);
  const OutputFile out_file =
      outputs.claim(out, same_file(out, source) ? IfExists::Update : IfExists::Refuse);
  const auto csv_file = outputs.claim_if_given(csv);

  const Interruption interruption;
  ProgressBar bar(context);
  const auto show = [&](const learn::LearnerSnapshot& so_far) {
    const std::int64_t done = so_far.games - untrained.games;
    bar.show(static_cast<double>(done) / games, with_commas(done) + " games");
  };
  const Stopwatch clock;
  const learn::LearnerSnapshot snapshot =
      learn::train(environment, untrained, training, show, interruption.token());
  bar.wipe();
  const double seconds = clock.seconds();
  const std::int64_t played = snapshot.games - untrained.games;
  const std::string progress = fmt::format("{} of {} games", played, games);
  if (played == 0) interruption.throw_if_requested(progress);
  out_file.write(learn::learner_text(environment, snapshot));
  if (csv_file) csv_file->write(learn::curve_csv(snapshot.curve));

  const Table table = Table::of({{"Player", snapshot.spec.text()},
                                 {"Games", with_commas(played)},
                                 {"Time", duration_text(seconds)},
                                 {"Boards known", with_commas(snapshot.learner->boards_known())},
                                 {"Seed", std::to_string(training.seed)}});
  print_result(context,
               {{"games", played},
                {"seconds", seconds},
                {"curve", curve_json(snapshot.curve)},
                {"total_games", snapshot.games},
                {"boards_known", snapshot.learner->boards_known()},
                {"player", snapshot.spec.text()},
                {"seed", training.seed}},
               table, "\nPlaying its best against ", environment.examiner().text(), ":\n",
               curve_table(snapshot.curve));
  interruption.throw_if_requested(progress);
}

}  // namespace ply::cli
