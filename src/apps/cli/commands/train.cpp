#include <fmt/format.h>

#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "apps/cli/zero_training.hpp"
#include "core/text.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/output_file.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"
#include "training/learner_file.hpp"
#include "training/training.hpp"
#include "training/zero/run.hpp"

namespace ply::cli {
namespace {

void require_learner(const GameModule& game, const PlayerSpec& player) {
  const auto learns = [](const PlayerType& type) {
    return learn::is_learner(type) || type.name == zero::kPlayerName;
  };
  if (learns(*player.type)) return;
  std::vector<std::string> names;
  for (const PlayerType& type : game.players) {
    if (learns(type)) names.push_back(type.name);
  }
  throw InputError(fmt::format(
      "{} does not learn; {}", in_quotes(player.text()),
      names.empty() ? game.id + " has no learners" : "the learners are " + join(names)));
}

bool is_self(const std::string& trainer) { return lower_case(trim(trainer)) == "self"; }

learn::Trainer given_trainer(const learn::Environment& environment, const std::string& text,
                             Outputs& outputs) {
  if (is_self(text)) return learn::Itself{};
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

void train_table(const learn::Environment& environment, const PlayerSpec& player,
                 const std::string& against, const TrainRequest& request, Outputs& outputs,
                 const Context& context) {
  if (!request.games || request.seconds || request.threads) {
    throw InputError(fmt::format("--seconds and --threads are for zero; {} takes only --games",
                                 player.type->name));
  }
  const int games = *request.games;
  const learn::LearnerSnapshot untrained = learn::snapshot_of(environment, player);
  const learn::Training training{given_trainer(environment, against, outputs), games, context.seed};
  const std::string source = player.settings.text(kFileKey);
  outputs.protect(source);
  const OutputFile out_file = outputs.claim(
      request.out, same_file(request.out, source) ? IfExists::Update : IfExists::Refuse);
  const auto csv_file = outputs.claim_if_given(request.csv);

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

}  // namespace

void train_command(CLI::App& command, const Parse& parse) {
  std::string game_id;
  std::string spec;
  std::string against;
  TrainRequest request;
  Outputs outputs;
  add_game_option(command, game_id);
  add_value(command, "--player", "SPEC", spec, "A learner; with file=PATH it trains on from there")
      ->required();
  add_value(command, "--against", "SPEC|self", against,
            "The trainer: any AI, or the learner itself")
      ->required();
  add_number(command, "--games", request.games, 0, learn::kMaxTrainingGames,
             "How many games to play; seats alternate");
  add_number(command, "--seconds", request.seconds, 0.0, 1e7, "How long zero trains");
  add_number(command, "--threads", request.threads, 1, 256,
             "The threads that zero trains on (default: one for each core)");
  add_value(command, "--out", "FILE", request.out, "Save the learner there")->required();
  add_value(command, "--csv", "FILE", request.csv, "Write its learning curve there");
  outputs.bind(command);
  const Context context = parse();

  const GameModule& game = find_game(game_id);
  const PlayerSpec player = game.parse_player(spec);
  require_learner(game, player);
  if (!request.games && !request.seconds) throw InputError("give --games or, for zero, --seconds");
  if (!zero::is_zero(player)) {
    train_table(environment_of(game), player, against, request, outputs, context);
  } else if (is_self(against)) {
    train_zero(game, player, request, outputs, context);
  } else {
    throw InputError("zero learns only from its own games; give --against self");
  }
}

}  // namespace ply::cli
