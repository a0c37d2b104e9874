#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ai/report.hpp"
#include "core/rng.hpp"
#include "games/connect4/solver/node.hpp"

namespace ply::connect4 {

/// How much is to be proven.
enum class Goal : std::uint8_t {
  Sign,   // win, draw or loss
  Exact,  // the fastest win or the slowest loss
};

/// What has been proven of a position so far.
struct Solution {
  /// Starts from the static bounds of `position`, which has a move, and what is `known` already.
  Solution(const Node& position, Bounds known);

  /// Adds what has been proven of the move in `column`.
  void learn(int column, Bounds bounds);

  /// What its best move is known to be worth: the position's value, with a move to show for it.
  Bounds shown() const;
  bool meets(Goal goal) const;
  /// The plies within which neither side can force a win, or all that are left once the result is
  /// known.
  int depth() const;

  /// The best move or, short of proof, the most promising. `rng` chooses among proven equals.
  Move best_move(Rng& rng) const;

  Node root;
  Bounds value;
  std::array<std::optional<Bounds>, kColumns> moves;  // for the side to move; none where full
  SearchCounts counts;
  std::array<std::uint64_t, kCellCount + 1> nodes_by_depth{};  // by the depth that they led to
  double seconds = 0;
};

/// Of a value at `ply`. A draw comes out past the end of the game.
int plies_to_end(int value, int ply);

/// A value at `ply` as a score, if at least its sign is known.
std::optional<Score> score_of(Bounds value, int ply);

}  // namespace ply::connect4
