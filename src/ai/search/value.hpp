#pragma once

namespace ply {

/// A score as the searches pass it around, for the side to move. A win that is n plies from the
/// root is kWin - n, so that sooner is better; a loss is the negative. In a game with margins,
/// n is instead how far the margin falls short of the largest possible. All fit 16 bits.
using Value = int;

inline constexpr Value kWin = 32'000;
inline constexpr Value kInfinity = kWin + 1;
inline constexpr Value kLargestEstimate = 30'000;

constexpr bool is_decisive(Value value) {
  return value > kLargestEstimate || value < -kLargestEstimate;
}

/// The value of the same win or loss when it lies `plies` further off.
constexpr Value delayed(Value value, int plies) {
  if (!is_decisive(value)) return value;
  return value > 0 ? value - plies : value + plies;
}

}  // namespace ply
