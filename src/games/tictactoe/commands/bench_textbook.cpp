#include "games/tictactoe/commands/commands.hpp"
#include "games/tictactoe/module/module.hpp"
#include "terminal/json.hpp"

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

}  // namespace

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

}  // namespace ply::cli
