#include <fmt/format.h>

#include <array>

#include "ai/limits.hpp"
#include "apps/cli/commands/commands.hpp"
#include "arena/series.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"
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

// A small game is solved within milliseconds, so only a short timeout stops its search.
constexpr std::array<std::int64_t, 9> kTimeoutsMs{0, 1, 2, 5, 10, 20, 50, 100, 200};
constexpr std::array<std::int64_t, 2> kQuickTimeoutsMs{0, 50};

/// With the greatest depth, so that the clock is what stops the search.
Settings deepest_settings(const PlayerType& type) {
  Settings settings(type.settings);
  for (const Setting& setting : type.settings) {
    if (setting.key == "depth") settings.set("depth", std::get<IntegerRange>(setting.kind).max);
  }
  return settings;
}

/// Times one search. A tree that is refused as too big is tried again at the depth that fits.
double seconds_to_decide(const PlayerType& type, const Position& position, Settings& settings,
                         std::uint64_t seed) {
  const auto player = type.create();
  const Stopwatch stopwatch;
  try {
    player->decide(position, settings, {.seed = seed});
    return stopwatch.seconds();
  } catch (const MemoryLimitError& refusal) {
    if (refusal.fitting() >= settings.integer(refusal.key())) throw;
    settings.set(refusal.key(), refusal.fitting());
    return seconds_to_decide(type, position, settings, seed);
  }
}

Json overshoot_row(const GameModule& game, const PlayerType& type, const BenchRun& run) {
  const Position position = game.start_position();
  Settings settings = deepest_settings(type);
  const auto timeouts = run.quick ? std::span<const std::int64_t>(kQuickTimeoutsMs) : kTimeoutsMs;

  // A search that ends before its time has no overshoot, and would flatter the median.
  std::vector<double> overshoots;
  for (const std::int64_t timeout_ms : timeouts) {
    settings.set("timeout_ms", timeout_ms);
    const double seconds = seconds_to_decide(type, position, settings, run.seed);
    const double overshoot = seconds - static_cast<double>(timeout_ms) / 1000;
    if (overshoot >= 0) overshoots.push_back(overshoot);
  }
  return {{"game", game.id},
          {"player", type.name},
          {"timed_out", overshoots.size()},
          {"median_seconds", median(overshoots)},
          {"worst_seconds", std::ranges::max(overshoots)}};
}

/// An outside program keeps its own time, and may not be installed.
bool is_own_timed_search(const GameModule& game, const PlayerType& type) {
  const Settings settings(type.settings);
  const bool outside = settings.has("cmd") || type.name == game.guest;
  return type.create && settings.has("timeout_ms") && !outside;
}

Json measure_timeout(const BenchRun& run) {
  Json rows = Json::array();
  for (const GameModule* game : all_games()) {
    for (double done = 0; const PlayerType& type : game->players) {
      run.progress.show(done++ / static_cast<double>(game->players.size()), "timeout " + game->id);
      if (is_own_timed_search(*game, type)) rows.push_back(overshoot_row(*game, type, run));
    }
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

BenchSection timeout_section() {
  return {
      .name = "timeout",
      .title = "how long after timeout_ms a search returns, by the wall clock",
      .columns = {{"game", "Game"},
                  {"player", "Player"},
                  {"timed_out", "Timed out", CellFormat::Count},
                  {"median_seconds", "Median", CellFormat::Seconds},
                  {"worst_seconds", "Worst", CellFormat::Seconds}},
      .measure = measure_timeout,
      .order = 30,
  };
}

}  // namespace ply::cli
