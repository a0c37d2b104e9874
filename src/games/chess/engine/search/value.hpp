#pragma once

#include <cstdlib>

#include "rules/score.hpp"

namespace ply::chess::engine {

/// Hundredths of a pawn for the side to move; near kMate, a mate that many plies from the root.
using Value = int;

/// No line is followed further than this.
inline constexpr int kMaxPly = 128;

inline constexpr Value kMate = 32'000;
inline constexpr Value kUnbounded = kMate + 1;
inline constexpr Value kNoValue = kMate + 2;
inline constexpr Value kSlowestMate = kMate - 1000;

constexpr Value mate_in(int plies) { return kMate - plies; }
constexpr Value mated_in(int plies) { return plies - kMate; }
constexpr bool is_mated(Value value) { return value <= -kSlowestMate; }
constexpr bool is_mate(Value value) { return is_mated(value) || is_mated(-value); }

/// What textbook material comes to in a score, which also counts what the pieces can do.
constexpr int score_for_material(int material) { return material * 5 / 4; }
constexpr int material_for_score(int points) { return points * 4 / 5; }

/// Adds to an estimate, and leaves a mate as it is.
constexpr Value shifted(Value value, int points) { return is_mate(value) ? value : value + points; }

constexpr Score score_of(Value value) {
  if (!is_mate(value)) return Score::estimate(value);
  return value > 0 ? Score::win(kMate - value) : Score::loss(kMate + value);
}

}  // namespace ply::chess::engine
