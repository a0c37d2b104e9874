#include <fmt/format.h>

#include <filesystem>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/game_arguments.hpp"
#include "cli/json.hpp"
#include "cli/learner_arguments.hpp"
#include "cli/progress_bar.hpp"
#include "cli/table.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "match/learn/pupil_file.hpp"
#include "match/learn/training.hpp"

namespace ply::cli {
namespace {

learn::Pupil given_pupil(const learn::Course& course, const std::string& text) {
  const PlayerSpec spec = course.game().parse_player(text);
  if (learn::kind_of(*spec.type)) return learn::pupil_of(course, spec);
  std::vector<std::string> names;
  for (const PlayerType* type : course.learner_types()) names.push_back(type->name);
  throw InputError(
      fmt::format("{} does not learn; the learners are {}", in_quotes(text), join(names)));
}

learn::Trainer given_trainer(const learn::Course& course, const std::string& text) {
  if (lower_case(trim(text)) == "self") return learn::Itself{};
  PlayerSpec spec = parse_ai(course.game(), text);
  if (learn::kind_of(*spec.type)) return learn::pupil_of(course, spec);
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

learn::Pupil train_with_progress(const learn::Course& course, const learn::Pupil& pupil,
                                 const learn::Training& training, const Streams& streams) {
  ProgressBar bar(streams);
  return learn::train(course, pupil, training, [&](const learn::Pupil& so_far) {
    const std::int64_t done = so_far.games - pupil.games;
    bar.show(static_cast<double>(done) / training.games, with_commas(done) + " games");
  });
}

void run_train(const Arguments& arguments, const Streams& streams) {
  const learn::Course& course = given_course(arguments);
  const learn::Pupil untrained = given_pupil(course, arguments.text("--player"));
  const learn::Training training{given_trainer(course, arguments.text("--against")),
                                 arguments.integer("--games", 0, learn::kMaxTrainingGames),
                                 arguments.seed()};
  check_training_outputs(arguments);

  const Stopwatch clock;
  const learn::Pupil pupil = train_with_progress(course, untrained, training, streams);
  const double seconds = clock.seconds();
  write_file(arguments.text("--out"), learn::pupil_text(course, pupil));
  if (arguments.has("--csv")) write_file(arguments.text("--csv"), learn::curve_csv(pupil.curve));

  if (arguments.json()) {
    print_json(streams.out, {{"games", training.games},
                             {"seconds", seconds},
                             {"curve", curve_json(pupil.curve)},
                             {"total_games", pupil.games},
                             {"boards_known", pupil.learner->boards_known()},
                             {"player", pupil.spec.text()},
                             {"seed", training.seed}});
    return;
  }
  Table table;
  table.add({"Player", pupil.spec.text()});
  table.add({"Games", with_commas(training.games)});
  table.add({"Time", duration_text(seconds)});
  table.add({"Boards known", with_commas(pupil.learner->boards_known())});
  table.add({"Seed", std::to_string(training.seed)});
  streams.out << table << "\nPlaying its best against " << course.examiner().text() << ":\n"
              << curve_table(pupil.curve);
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
