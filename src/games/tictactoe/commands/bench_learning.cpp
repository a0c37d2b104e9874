#include "arena/series.hpp"
#include "games/tictactoe/commands/commands.hpp"
#include "games/tictactoe/module/module.hpp"
#include "terminal/json.hpp"
#include "training/training.hpp"

namespace ply::cli {
namespace {

struct TimedGames {
  std::string player;
  std::string against;
  std::vector<double> seconds;
};

/// A learner trains, exams included; any other player plays a match.
double time_games(const TimedGames& row, int games, std::uint64_t seed) {
  const GameModule& game = tictactoe::game_module();
  const PlayerSpec player = game.parse_player(row.player);
  const Stopwatch clock;
  if (learn::kind_of(*player.type)) {
    learn::Training training{.games = games, .seed = seed};
    if (row.against != "self") training.trainer = game.parse_player(row.against);
    learn::train(*game.environment, learn::LearnerSnapshot(player), training);
  } else {
    play_series({.game = game,
                 .player = player,
                 .rival = game.parse_player(row.against),
                 .games = games,
                 .seed = seed});
  }
  return clock.seconds();
}

Json measure_learning(const BenchRun& run) {
  constexpr int kGames = 100'000;
  std::vector<TimedGames> timed{{"random", "tactical"}, {"reward", "tactical"},
                                {"reward", "self"},     {"reward:symmetry=on", "tactical"},
                                {"qlearn", "tactical"}, {"qlearn", "self"}};
  const int rounds = run.quick ? 1 : 5;
  for (int round = 0; round < rounds; ++round) {
    run.progress.show(static_cast<double>(round) / rounds, "learning");
    for (TimedGames& row : timed) row.seconds.push_back(time_games(row, kGames, run.seed));
  }
  Json rows = Json::array();
  for (const TimedGames& row : timed) {
    rows.push_back({{"player", row.player},
                    {"against", row.against},
                    {"games", kGames},
                    {"seconds", median(row.seconds)},
                    {"time_vs_random", median(row.seconds) / median(timed.front().seconds)}});
  }
  return rows;
}

}  // namespace

BenchSection learning_section() {
  return {
      .name = "learning",
      .title = "training at tic-tac-toe, beside a plain match",
      .columns = {{"player", "Player"},
                  {"against", "Against"},
                  {"games", "Games", CellFormat::Count},
                  {"seconds", "Median time", CellFormat::Seconds},
                  {"time_vs_random", "Time vs random", CellFormat::Ratio}},
      .measure = measure_learning,
  };
}

}  // namespace ply::cli
