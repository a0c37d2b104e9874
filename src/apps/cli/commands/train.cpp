#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/game_arguments.hpp"
#include "apps/cli/json.hpp"
#include "apps/cli/learner_arguments.hpp"
#include "apps/cli/progress_bar.hpp"
#include "apps/cli/table.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "training/learner_file.hpp"
#include "training/training.hpp"

namespace ply::cli {
namespace {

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

void check_training_outputs(const Arguments& arguments) {
  check_writable(arguments.text("--out"));
  if (!arguments.has("--csv")) return;
  check_writable(arguments.text("--csv"));
  const auto place_of = [&](std::string_view flag) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(arguments.text(flag)));
  };
  if (place_of("--csv") == place_of("--out")) throw InputError("--csv and --out name one file");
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

void run_train(const Arguments& arguments, const Streams& streams) {
  const learn::Environment& environment = given_environment(arguments);
  const learn::LearnerSnapshot untrained = given_snapshot(environment, arguments.text("--player"));
  const learn::Training training{given_trainer(environment, arguments.text("--against")),
                                 arguments.integer("--games", 0, learn::kMaxTrainingGames),
                                 arguments.seed()};
  check_training_outputs(arguments);

  const Stopwatch clock;
  const learn::LearnerSnapshot snapshot =
      train_with_progress(environment, untrained, training, streams);
  const double seconds = clock.seconds();
  write_file(arguments.text("--out"), learn::learner_text(environment, snapshot));
  if (arguments.has("--csv")) write_file(arguments.text("--csv"), learn::curve_csv(snapshot.curve));

  if (arguments.json()) {
    print_json(streams.out, {{"games", training.games},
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
  streams.out << table << "\nPlaying its best against " << environment.examiner().text() << ":\n"
              << curve_table(snapshot.curve);
}

}  // namespace

Command train_command() {
  return {
      .name = "train",
      .summary = "Train a learner and save it",
      .parameters = game_parameters({
          {"--player", Arity::Required, "SPEC",
           "A learner; with file=PATH it trains on from there"},
          {"--against", Arity::Required, "SPEC|self", "The trainer: any AI, or the learner itself"},
          {"--games", Arity::Required, "N", "How many games to play; seats alternate"},
          {"--out", Arity::Required, "FILE", "Save the learner there"},
          {"--csv", Arity::Optional, "FILE", "Write its learning curve there"},
      }),
      .examples =
          {"train tictactoe --player reward --against tactical --games 100000 --out a.learner",
           "train tictactoe --player qlearn --against self --games 1000 --out q.learner"},
      .run = run_train,
  };
}

}  // namespace ply::cli
