#include <fmt/format.h>

#include <array>

#include "apps/cli/commands/commands.hpp"
#include "arena/series.hpp"
#include "core/rng.hpp"
#include "games/commands/catalog.hpp"
#include "terminal/json.hpp"

namespace ply::cli {
namespace {

constexpr std::array kHeuristics{"table",      "table_move",   "tactics_first",
                                 "eval_order", "centre_first", "killers",
                                 "history",    "null_move",    "quiescence"};

struct Contender {
  PlayerSpec spec;
  double nodes = 0;
  double seconds = 0;
};

/// alphabeta, deepening, pvs and mtdf, and then deepening with each switch flipped in turn.
std::vector<Contender> contenders_for(const GameModule& game, int depth) {
  const auto at_depth = [&](std::string_view name) {
    return game.parse_player(fmt::format("{}:depth={}", name, depth));
  };
  std::vector<Contender> contenders;
  for (const char* name : {"alphabeta", "deepening", "pvs", "mtdf"}) {
    contenders.push_back({at_depth(name)});
  }
  for (const std::string_view key : kHeuristics) {
    PlayerSpec spec = at_depth("deepening");
    // A game that leaves quiescence off has no captures for it to follow.
    if (key == "quiescence" && !spec.settings.on(key)) continue;
    spec.settings.set(key, !spec.settings.on(key));
    contenders.push_back({spec});
  }
  return contenders;
}

void add_workload_rows(Json& rows, const GameModule& game, const BenchWorkload& work,
                       const BenchRun& run) {
  auto contenders = contenders_for(game, work.depth);
  const int positions = run.quick ? 1 : work.positions;
  for (int index = 0; index < positions; ++index) {
    run.progress.show(static_cast<double>(index) / positions, "heuristics " + game.id);
    const std::uint64_t seed = derive_seed(run.seed, index);
    const GameTree opening(game.start_position(), random_opening(game, work.opening_plies, seed));
    const Position position = opening.final_position();
    for (auto& [spec, nodes, seconds] : contenders) {
      const auto report =
          spec.type->create()->decide(position, spec.settings, {.seed = seed}).report;
      nodes += static_cast<double>(report.counts.nodes);
      seconds += report.seconds;
    }
  }
  const Contender& alphabeta = contenders[0];
  const Contender& deepening = contenders[1];
  for (const auto& [spec, nodes, seconds] : contenders) {
    rows.push_back({{"game", game.id},
                    {"player", spec.text()},
                    {"positions", positions},
                    {"nodes", static_cast<std::uint64_t>(nodes)},
                    {"seconds", seconds},
                    {"nodes_vs_alphabeta", nodes / alphabeta.nodes},
                    {"nodes_vs_deepening", nodes / deepening.nodes},
                    {"time_vs_deepening", seconds / deepening.seconds}});
  }
}

Json measure_heuristics(const BenchRun& run) {
  Json rows = Json::array();
  for (const GameCommands& each : all_game_commands()) {
    const BenchWorkload& work = each.heuristics_workload;
    if (work.positions > 0) add_workload_rows(rows, *each.game, work, run);
  }
  return rows;
}

}  // namespace

BenchSection heuristics_section() {
  return {
      .name = "heuristics",
      .title = "totals over random openings, with one switch flipped at a time",
      .columns = {{"game", "Game"},
                  {"player", "Player"},
                  {"nodes", "Nodes", CellFormat::Count},
                  {"nodes_vs_alphabeta", "vs alphabeta", CellFormat::Ratio},
                  {"nodes_vs_deepening", "vs deepening", CellFormat::Ratio},
                  {"seconds", "Time", CellFormat::Seconds},
                  {"time_vs_deepening", "vs deepening", CellFormat::Ratio}},
      .measure = measure_heuristics,
      .order = 20,
  };
}

}  // namespace ply::cli
