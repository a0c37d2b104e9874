#pragma once

#include <array>
#include <vector>

#include "ai/breakdown.hpp"
#include "core/settings.hpp"
#include "games/othello/board.hpp"

namespace ply::othello {

/// The squares beside the corners that are still empty.
constexpr Squares beside_open_corners(Squares empty) {
  return around(empty & kCorners) & ~kCorners;
}

/// The discs of `own` that touch an empty square, and so give the opponent moves.
constexpr Squares frontier(Squares own, Squares empty) { return own & around(empty); }

/// A sum of the things that players look at, in hundredths of a disc.
class Evaluation {
 public:
  static constexpr std::size_t kTerms = 7;

  static SettingTable settings();
  explicit Evaluation(const Settings& settings);

  /// For the side to move.
  int operator()(const Board& board) const;
  std::vector<EvaluationTerm> terms(const Board& board) const;

 private:
  /// Moves evenly from its first value to its last as the board fills.
  int weight(std::size_t term, int empties) const;

  std::array<int, kTerms> first_{};
  std::array<int, kTerms> last_{};
};

}  // namespace ply::othello
