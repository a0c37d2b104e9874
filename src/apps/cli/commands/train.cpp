#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/commands/game_options.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"
#include "training/learner_file.hpp"
#include "training/training.hpp"

namespace ply::cli {
namespace {

struct TrainOptions {
  std::string game;
  std::string player;
  std::string against;
  int games = 0;
  std::string out;
  std::optional<std::string> csv;
};

void bind_train(CLI::App& command, TrainOptions& options) {
  add_game_option(command, options.game);
  command
      .add_option("--player", options.player, "A learner; with file=PATH it trains on from there")
      ->type_name("SPEC")
      ->required();
  command.add_option("--against", options.against, "The trainer: any AI, or the learner itself")
      ->type_name("SPEC|self")
      ->required();
  add_integer(command, "--games", options.games, 0, learn::kMaxTrainingGames,
              "How many games to play; seats alternate")
      ->required();
  command.add_option("--out", options.out, "Save the learner there")->type_name("FILE")->required();
  command.add_option("--csv", options.csv, "Write its learning curve there")->type_name("FILE");
}

learn::LearnerSnapshot given_snapshot(const learn::Environment& environment,
                                      const std::string& text) {
  const PlayerSpec spec = environment.game().parse_player(text);
  if (learn::kind_of(*spec.type)) return learn::snapshot_of(environment, spec);
  std::vector<std::string> names;
  for (const PlayerType* type : environment.learner_types()) names.push_back(type->name);
  throw InputError(
      fmt::format("{} does not learn; the learners are {}", in_quotes(text), join(names)));
}

learn::Trainer given_trainer(const learn::Environment& environment, const std::string& text) {
  if (lower_case(trim(text)) == "self") return learn::Itself{};
  PlayerSpec spec = parse_ai(environment.game(), text);
  if (learn::kind_of(*spec.type)) return learn::snapshot_of(environment, spec);
  return spec;
}

void check_training_outputs(const TrainOptions& options) {
  check_writable(options.out);
  if (!options.csv) return;
  check_writable(*options.csv);
  const auto place_of = [](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  };
  if (place_of(*options.csv) == place_of(options.out))
    throw InputError("--csv and --out name one file");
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

learn::LearnerSnapshot train_with_progress(const learn::Environment& environment,
                                           const learn::LearnerSnapshot& snapshot,
                                           const learn::Training& training,
                                           const Streams& streams) {
  ProgressBar bar(streams);
  return learn::train(environment, snapshot, training, [&](const learn::LearnerSnapshot& so_far) {
    const std::int64_t done = so_far.games - snapshot.games;
    bar.show(static_cast<double>(done) / training.games, with_commas(done) + " games");
  });
}

void run_train(const TrainOptions& options, const Context& context) {
  const learn::Environment& environment = environment_of(find_game(options.game));
  const learn::LearnerSnapshot untrained = given_snapshot(environment, options.player);
  const learn::Training training{given_trainer(environment, options.against), options.games,
                                 context.seed};
  check_training_outputs(options);

  const Stopwatch clock;
  const learn::LearnerSnapshot snapshot =
      train_with_progress(environment, untrained, training, context);
  const double seconds = clock.seconds();
  write_file(options.out, learn::learner_text(environment, snapshot));
  if (options.csv) write_file(*options.csv, learn::curve_csv(snapshot.curve));

  if (context.json) {
    print_json(context.out, {{"games", training.games},
                             {"seconds", seconds},
                             {"curve", curve_json(snapshot.curve)},
                             {"total_games", snapshot.games},
                             {"boards_known", snapshot.learner->boards_known()},
                             {"player", snapshot.spec.text()},
                             {"seed", training.seed}});
    return;
  }
  Table table;
  table.add({"Player", snapshot.spec.text()});
  table.add({"Games", with_commas(training.games)});
  table.add({"Time", duration_text(seconds)});
  table.add({"Boards known", with_commas(snapshot.learner->boards_known())});
  table.add({"Seed", std::to_string(training.seed)});
  context.out << table << "\nPlaying its best against " << environment.examiner().text() << ":\n"
              << curve_table(snapshot.curve);
}

}  // namespace

Command train_command() {
  return make_command("train", "Train a learner and save it", bind_train, run_train);
}

}  // namespace ply::cli
