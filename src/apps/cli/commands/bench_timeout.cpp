#include <array>

#include "ai/limits.hpp"
#include "apps/cli/commands/commands.hpp"
#include "games/catalog.hpp"
#include "terminal/json.hpp"

namespace ply::cli {
namespace {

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
