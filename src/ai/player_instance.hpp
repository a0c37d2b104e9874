#pragma once

#include <memory>

#include "ai/player_spec.hpp"

namespace ply {

/// Plays as whichever AI a spec names, keeping that player, and so its tables, between moves.
class PlayerInstance {
 public:
  /// Both throw InputError for a human, and what the player throws.
  void prepare(const PlayerSpec& spec, const std::stop_token& stop);
  Decision decide(const Position& position, const PlayerSpec& spec, const SearchControl& control);
  void new_game();

 private:
  Player& player_for(const PlayerSpec& spec);

  const PlayerType* type_ = nullptr;
  std::unique_ptr<Player> player_;
};

}  // namespace ply
