#include "apps/cli/bench/section.hpp"
#include "games/catalog.hpp"

namespace ply::cli {
namespace {

struct TimedSearch {
  PlayerSpec spec;
  SearchReport report;
  std::vector<double> seconds;
};

/// The three searches with the same options, minimax first.
std::vector<TimedSearch> time_textbook_searches(const std::string& options, const BenchRun& run) {
  const GameModule& game = find_game("tictactoe");
  std::vector<TimedSearch> searches;
  for (const char* name : {"minimax", "alphabeta-tree", "alphabeta"}) {
    searches.push_back({.spec = PlayerSpec(game.player_type(name), options)});
  }
  // They take turns, so that a busy spell of the machine slows all alike.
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

Section textbook_section() {
  return {
      .name = "textbook",
      .title = "the first move of tic-tac-toe",
      .fields = {{"player", "Player"},
                 {"nodes", "Visited", Figure::Count},
                 {"nodes_built", "Built", Figure::Count},
                 {"seconds", "Median time", Figure::Seconds},
                 {"speedup", "Speed vs minimax", Figure::Ratio}},
      .measure = measure_textbook,
  };
}

}  // namespace ply::cli
