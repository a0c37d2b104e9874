#include "games/tictactoe/commands/commands.hpp"

#include "arena/series.hpp"
#include "games/tictactoe/module/module.hpp"
#include "terminal/json.hpp"
#include "training/training.hpp"

namespace ply::cli {
namespace {

struct TimedSearch {
  PlayerSpec spec;
  SearchReport report;
  std::vector<double> seconds;
};

/// The three searches with the same options, minimax first.
std::vector<TimedSearch> time_textbook_searches(const std::string& options, const BenchRun& run) {
  const GameModule& game = tictactoe::game_module();
  std::vector<TimedSearch> searches;
  for (const char* name : {"minimax", "alphabeta-tree", "alphabeta"}) {
    searches.push_back({.spec = PlayerSpec(game.player_type(name), options)});
  }
  // The searches take turns, so that a busy spell of the machine slows all alike.
  const int rounds = run.quick ? 1 : 21;
  for (int round = 0; round < rounds; ++round) {
    run.progress.show(static_cast<double>(round) / rounds, "textbook " + options);
    for (auto& [spec, report, seconds] : searches) {
      const auto player = spec.type->create();
      report = player->decide(game.start_position(), spec.settings, {.seed = run.seed}).report;
      seconds.push_back(report.seconds);
    }
  }
  return searches;
}

Json measure_textbook(const BenchRun& run) {
  Json rows = Json::array();
  for (const char* options : {"quick_wins=off", ""}) {
    const auto searches = time_textbook_searches(options, run);
    for (const auto& [spec, report, seconds] : searches) {
      rows.push_back({{"player", spec.text()},
                      {"nodes", report.counts.nodes},
                      {"nodes_built", report.tree ? Json(report.tree->nodes_built) : Json()},
                      {"seconds", median(seconds)},
                      {"speedup", median(searches.front().seconds) / median(seconds)}});
    }
  }
  return rows;
}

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
  if (learn::is_learner(*player.type)) {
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

BenchSection textbook_section() {
  return {
      .name = "textbook",
      .title = "the first move of tic-tac-toe",
      .columns = {{"player", "Player"},
                  {"nodes", "Visited", CellFormat::Count},
                  {"nodes_built", "Built", CellFormat::Count},
                  {"seconds", "Median time", CellFormat::Seconds},
                  {"speedup", "Speed vs minimax", CellFormat::Ratio}},
      .measure = measure_textbook,
      .order = 10,
  };
}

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

}  // namespace

GameCommands tictactoe_commands() {
  return {
      .game = &tictactoe::game_module(),
      .position_example = "x...o....",
      .examples =
          {"show tictactoe --position x...o....", "best tictactoe --player minimax:quick_wins=off",
           "analyse tictactoe --moves 12 --json", "review tictactoe --moves 1253749 --json",
           "compare tictactoe --preset textbook",
           "train tictactoe --player reward --against tactical --games 100000 --out a.learner",
           "train tictactoe --player qlearn --against self --games 1000 --out q.learner",
           "train tictactoe --player qlearn:method=textbook --against self --games 50000 --out t",
           "audit tictactoe --player qlearn:file=q.learner",
           "audit tictactoe --player reward:file=a.learner,draw=5", "bench textbook"},
      .bench_sections = {textbook_section(), learning_section()},
  };
}

}  // namespace ply::cli
