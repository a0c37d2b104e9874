#include "games/chess/commands/habits.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/engine/levels.hpp"
#include "games/chess/people/comparison.hpp"
#include "games/chess/people/fitting.hpp"
#include "storage/source_text.hpp"
#include "terminal/interruption.hpp"
#include "terminal/json.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/table.hpp"

namespace ply::cli {
namespace {

namespace people = chess::people;

/// The fit holds about 8 kB for each move.
constexpr std::size_t kMostRatedMoves = 500'000;
constexpr std::size_t kLargestRatedFileMb = 64;

people::RatedGames read_rated_games(const std::vector<std::string>& files) {
  people::RatedGames games;
  for (const std::string& path : files) {
    games.add(storage::SourceText(read_file(path, kLargestRatedFileMb), "").text());
    if (games.move_count() > kMostRatedMoves) {
      throw InputError(fmt::format("the games have more than {} moves; give fewer",
                                   with_commas(kMostRatedMoves)));
    }
  }
  if (games.held_out.empty()) {
    throw InputError("--habits needs at least five games in PGN with WhiteElo or BlackElo tags");
  }
  return games;
}

void print_likeness(const Context& context, const people::RatedGames& games,
                    const std::vector<people::LevelComparison>& levels) {
  Table table({{"Level"},
               {"Moves", Align::Right},
               {"Same move", Align::Right},
               {"Blunders", Align::Right},
               {"People's", Align::Right},
               {"Mean loss", Align::Right},
               {"People's", Align::Right}});
  Json rows = Json::array();
  const auto add_row = [&](const std::string& name, const people::LevelComparison& level) {
    const auto mean = [&](double total) { return total / std::max(level.moves, 1); };
    table.add({name, with_commas(level.moves), percent_text(mean(level.same_moves)),
               percent_text(mean(level.of_level.blunders)),
               percent_text(mean(level.of_people.blunders)),
               percent_text(mean(level.of_level.lost)), percent_text(mean(level.of_people.lost))});
    return Json{{"moves", level.moves},
                {"same_move", mean(level.same_moves)},
                {"blunders", mean(level.of_level.blunders)},
                {"people_blunders", mean(level.of_people.blunders)},
                {"loss", mean(level.of_level.lost)},
                {"people_loss", mean(level.of_people.lost)}};
  };
  people::LevelComparison all;
  for (const people::LevelComparison& level : levels) {
    const int rating = chess::engine::level_rating(level.level);
    rows.push_back(add_row(fmt::format("{} ({})", level.level, rating), level));
    rows.back()["level"] = level.level;
    all += level;
  }
  const Json total = add_row("All", all);
  print_result(context,
               {{"games", games.fitted.size() + games.held_out.size()},
                {"held_out", games.held_out.size()},
                {"levels", rows},
                {"all", total},
                {"seed", context.seed}},
               table);
}

}  // namespace

void fit_chess_habits(const std::vector<std::string>& files, const std::string& path,
                      Outputs& outputs, const Context& context) {
  for (const std::string& file : files) outputs.protect(file);
  const people::RatedGames games = read_rated_games(files);
  const OutputFile out = outputs.claim(path);

  const Interruption interruption;
  ProgressBar bar(context);
  const auto stage = [&](double begin, double end, const char* doing) {
    return people::Run{context.seed,
                       [=, &bar](double share) { bar.show(begin + (end - begin) * share, doing); },
                       interruption.token()};
  };
  std::vector<people::Dilemma> dilemmas;
  add_dilemmas(games.fitted, stage(0, 0.1, "looking at the moves"), dilemmas);
  const people::Habits trial = fit_habits(dilemmas, stage(0.1, 0.2, "fitting"));
  const auto levels = compare_levels(games.held_out, trial, stage(0.2, 0.85, "comparing"));
  add_dilemmas(games.held_out, stage(0.85, 0.88, "looking at the moves"), dilemmas);
  const people::Habits habits = fit_habits(dilemmas, stage(0.88, 1, "fitting to all games"));
  bar.wipe();
  interruption.throw_if_requested("part of the fit; no habits were written");
  out.write(habits_bytes(habits));
  print_likeness(context, games, levels);
}

}  // namespace ply::cli
