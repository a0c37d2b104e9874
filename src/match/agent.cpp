#include "match/agent.hpp"

namespace ply {

Decision Agent::decide(const Position& position, const PlayerSpec& spec,
                       const SearchControl& control) {
  if (spec.is_preset()) return decide(position, spec.resolved(), control);
  if (spec.is_human()) throw InputError("'human' plays only in the window; name an AI");
  if (spec.type != type_) {
    player_ = spec.type->create();
    type_ = spec.type;
  }
  return player_->decide(position, spec.settings, control);
}

void Agent::new_game() {
  if (player_) player_->new_game();
}

}  // namespace ply
