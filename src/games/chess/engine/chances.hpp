#pragma once

#include "rules/score.hpp"

// What a score says of the game's result.
namespace ply::chess::engine {

/// The score at which the engine's quick training games are won with odds of e to 1. It sets the
/// size of a pawn for both evaluations, and is the figure that Lichess uses for people's games.
inline constexpr int kPointsForOddsOfE = 272;

/// In thousandths, which add up to 1,000.
struct Chances {
  int win = 0;
  int draw = 0;
  int loss = 0;

  bool operator==(const Chances&) const = default;
};

/// For the side whose score it is, were the engine to play both sides from there.
Chances chances_of(const Score& score);

}  // namespace ply::chess::engine
