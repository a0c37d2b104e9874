#include "match/study/trial.hpp"

#include <algorithm>

#include "ai/search/techniques.hpp"
#include "match/agent.hpp"

namespace ply::study {

Decision try_afresh(const PlayerSpec& spec, const Position& position,
                    const SearchControl& control) {
  Agent agent;
  agent.prepare(spec, control.stop);
  return agent.decide(position, spec, control);
}

std::vector<const PlayerType*> recordable_players(const GameModule& game) {
  std::vector<const PlayerType*> types;
  for (const char* name :
       {"minimax", "alphabeta-tree", "alphabeta", "deepening", "pvs", "mtdf", "mcts"}) {
    types.push_back(&game.player_type(name));
  }
  return types;
}

bool is_recordable(const GameModule& game, const PlayerSpec& spec) {
  return std::ranges::count(recordable_players(game), spec.resolved().type) > 0;
}

PlayerSpec unaided(PlayerSpec spec) {
  spec = spec.resolved();
  if (spec.settings.has("endgame")) spec.settings.set("endgame", std::int64_t{0});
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
                             const std::stop_token& stop, std::size_t most_nodes) {
  const PlayerSpec own = unaided(spec);
  Recorder recorder(most_nodes);
  Decision decision =
      try_afresh(own, position, {.seed = seed, .stop = stop, .recorder = &recorder});
  return {position, own, std::move(decision), recorder.finish()};
}

}  // namespace ply::study
