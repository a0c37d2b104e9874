#pragma once

#include <array>
#include <vector>

#include "ai/search/position_history.hpp"
#include "rules/move.hpp"

namespace ply {

/// The best line found so far below each node on the path being searched.
class PvTable {
 public:
  void clear(int ply) { lines_[ply].clear(); }

  /// `move`, followed by the line just found below it, is the new best at `ply`.
  void improve(int ply, Move move) {
    clear(ply);
    lines_[ply].push_back(move);
    for (const Move reply : lines_[ply + 1]) lines_[ply].push_back(reply);
  }

  std::vector<Move> from_root() const { return {lines_[0].begin(), lines_[0].end()}; }

 private:
  std::array<MoveList<kMaxPly>, kMaxPly + 1> lines_;
};

}  // namespace ply
