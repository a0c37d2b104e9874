#include "analysis/searches/recorded_search.hpp"

#include "ai/limits.hpp"
#include "ai/player_instance.hpp"
#include "ai/search/techniques.hpp"

namespace ply::analysis {

Decision decide_afresh(const PlayerSpec& spec, const Position& position,
                       const SearchControl& control) {
  PlayerInstance instance;
  instance.prepare(spec, control.stop);
  return instance.decide(position, spec, control);
}

std::vector<const PlayerType*> recordable_players(const GameModule& game) {
  std::vector<const PlayerType*> types;
  for (const PlayerType& type : game.players) {
    if (type.recordable) types.push_back(&type);
  }
  return types;
}

bool is_recordable(const PlayerSpec& spec) { return spec.resolved().type->recordable; }

bool is_sampling(const PlayerSpec& spec) { return spec.resolved().type->sampling; }

PlayerSpec without_handover(PlayerSpec spec) {
  spec = spec.resolved();
  if (const std::string& key = spec.type->handover_key; !key.empty())
    spec.settings.set(key, std::int64_t{0});
  return spec;
}

bool orders_moves(const Settings& settings) { return Techniques::from(settings).orders_moves(); }

void set_move_ordering(Settings& settings, bool on) {
  for (const Setting& setting : settings.table()) {
    if (setting.group != Techniques::kOrderingGroup) continue;
    settings.reset(setting.key);
    if (!on && settings.on(setting.key)) settings.set(setting.key, false);
  }
}

RecordedSearch record_search(const PlayerSpec& spec, const Position& position, std::uint64_t seed,
                             const std::stop_token& stop, std::size_t most_nodes,
                             std::span<const SeededPosition> earlier) {
  constexpr double kMostSecondsForEarlierTurns = 2;
  PlayerSpec own = spec.resolved();
  if (own.settings.has("threads")) own.settings.reset("threads");
  PlayerInstance instance;
  instance.prepare(own, stop);
  const Stopwatch stopwatch;
  for (const SeededPosition& turn : earlier) {
    if (stopwatch.seconds() > kMostSecondsForEarlierTurns) break;
    instance.decide(turn.position, own, {.seed = turn.seed, .stop = stop});
  }
  Recorder recorder(most_nodes);
  Decision decision =
      instance.decide(position, own, {.seed = seed, .stop = stop, .recorder = &recorder});
  return {position, own, std::move(decision), recorder.finish()};
}

}  // namespace ply::analysis
