#pragma once

#include <algorithm>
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

/// An estimate as Lichess would give it. The two agree up to three pawns, beyond which the engine's
/// own values grow ever faster than those that players know.
constexpr int reported_points(Value value) {
  const int size = value < 0 ? -value : value;
  const int points = std::min(
      {size, 300 + (size - 300) * 5 / 8, 425 + (size - 500) / 3, 590 + (size - 1000) * 3 / 20});
  return value < 0 ? -points : points;
}

/// The inverse of reported_points(), but for rounding.
constexpr Value value_reported_as(int points) {
  const int size = points < 0 ? -points : points;
  const Value value = std::max(
      {size, 300 + (size - 300) * 8 / 5, 500 + (size - 425) * 3, 1000 + (size - 590) * 20 / 3});
  return points < 0 ? -value : value;
}

constexpr Score score_of(Value value) {
  if (!is_mate(value)) return Score::estimate(reported_points(value));
  return value > 0 ? Score::win(kMate - value) : Score::loss(kMate + value);
}

}  // namespace ply::chess::engine
