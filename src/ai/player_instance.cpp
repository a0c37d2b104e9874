#include "ai/player_instance.hpp"

namespace ply {

void PlayerInstance::prepare(const PlayerSpec& spec, const std::stop_token& stop) {
  const PlayerSpec resolved = spec.resolved();
  player_for(resolved).prepare(resolved.settings, stop);
}

Decision PlayerInstance::decide(const Position& position, const PlayerSpec& spec,
                                const SearchControl& control) {
  if (spec.is_preset()) return decide(position, spec.resolved(), control);
  return player_for(spec).decide(position, spec.settings, control);
}

Player& PlayerInstance::player_for(const PlayerSpec& spec) {
  if (spec.is_human()) throw InputError("'human' plays only in the window; name an AI");
  if (spec.type != type_) {
    player_ = spec.type->create();
    type_ = spec.type;
  }
  return *player_;
}

void PlayerInstance::new_game() {
  if (player_) player_->new_game();
}

}  // namespace ply
