#pragma once

#include <memory>

#include "ai/player_spec.hpp"

namespace ply {

/// Plays as whichever AI a spec names, keeping that player, and so its tables, between moves.
class Agent {
 public:
  /// Throws InputError for a human, and Refusal.
  Decision decide(const Position& position, const PlayerSpec& spec, const SearchControl& control);
  void new_game();

 private:
  const PlayerType* type_ = nullptr;
  std::unique_ptr<Player> player_;
};

}  // namespace ply
