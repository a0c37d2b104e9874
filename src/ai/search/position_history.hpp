#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "ai/limits.hpp"
#include "rules/game.hpp"
#include "rules/position.hpp"

namespace ply {

/// The deepest that any line goes, captures past the depth limit included.
inline constexpr int kMaxPly = 2 * kMaxDepth;

/// The positions on the way to a node, in the game and then in the search.
template <Game G>
class PositionHistory {
 public:
  PositionHistory()
    requires(!Repeating<G>)
  = default;
  explicit PositionHistory(const Position& root) {
    if constexpr (Repeating<G>) {
      hashes_.assign(root.earlier_hashes().begin(), root.earlier_hashes().end());
      root_ = static_cast<int>(hashes_.size());
      hashes_.resize(root_ + kMaxPly + 1, root.hash());
    }
  }

  /// Records the node at `ply`, and says whether it is a draw by repetition. One return to a
  /// position inside the search is enough: whoever chose it can choose it again.
  bool repeats(const G& state, int ply) {
    if constexpr (Repeating<G>) {
      const int here = root_ + ply;
      hashes_[here] = state.hash();
      const int oldest = std::max(0, here - state.reversible_plies());
      int seen = 0;
      for (int index = here - 4; index >= oldest; index -= 2) {
        if (hashes_[index] == state.hash() && (index > root_ || ++seen == 2)) return true;
      }
    }
    return false;
  }

 private:
  std::vector<std::uint64_t> hashes_;
  int root_ = 0;
};

}  // namespace ply
