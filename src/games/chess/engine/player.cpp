#include "games/chess/engine/player.hpp"

#include <utility>

#include "games/chess/engine/handicap.hpp"

namespace ply::chess::engine {
namespace {

SettingTable engine_settings() {
  Setting timeout = timeout_setting(1000);
  timeout.help += " Unless this is given, it plans its own time in a game with clocks.";
  SettingTable table{
      depth_setting(kNoLimit),
      timeout,
      nodes_setting(),
      table_size_setting(16),
      threads_setting(256),
      {"lines", "Lines",
       "How many of the best moves to value exactly (MultiPV). Each one more takes time from the "
       "best.",
       IntegerRange{.min = 1, .max = 256, .logarithmic = true}, std::int64_t{1}}};
  append(table, handicap_settings(), "Handicaps");
  return table;
}

}  // namespace

const PlayerType& engine_type() {
  static const PlayerType type{
      .name = "engine",
      .label = "Engine",
      .help = "Built to play well: a selective search, and an evaluation fitted to its own games.",
      .settings = engine_settings(),
      .create = [] { return std::make_unique<EnginePlayer>(); },
      .recordable = true};
  return type;
}

void EnginePlayer::prepare(const Settings& settings, const std::stop_token& stop) {
  engine_.prepare(settings.integer("tt_mb"), settings.small("threads"), stop);
}

Decision EnginePlayer::decide(const Position& position, const Settings& settings,
                              const SearchControl& control) {
  return decide(position, settings, control, {});
}

Decision EnginePlayer::decide(const Position& position, const Settings& settings,
                              const SearchControl& control, Request request) {
  prepare(settings, control.stop);
  request.limits = Limits::from(settings);
  if (control.clock && !settings.is_given("timeout_ms")) request.limits.timeout_ms = kNoLimit;
  request.lines = settings.small("lines");
  return decide_with_handicaps(engine_, position, settings, control, std::move(request));
}

}  // namespace ply::chess::engine
