#pragma once

#include <cstdint>
#include <vector>

#include "games/othello/engine/engine.hpp"

namespace ply::othello::tune {

/// A position, and the final margin that the side to move is thought to reach from it.
struct Lesson {
  Discs discs;
  float margin = 0;
};

struct SelfPlay {
  int depth = 3;
  /// With this many empty squares or fewer, the margins are exact.
  int solve_from = 12;
  /// How far a position's lesson trusts the rest of the game over its own search: the λ of TD(λ).
  float hindsight = 0.8f;
  /// The share of the moves that are made at random, so that it meets bad positions too.
  double exploration = 0.05;
};

/// Plays one game, with some random moves for variety, and adds a lesson for each position.
void play_for_lessons(engine::Engine& engine, const SelfPlay& play, std::uint64_t seed,
                      std::vector<Lesson>& lessons);

}  // namespace ply::othello::tune
