#pragma once

#include <vector>

#include "games/chess/engine/search/searcher.hpp"

namespace ply::chess::engine {

/// One thread's ranking of the root's moves, improved a depth at a time.
class Deepening {
 public:
  /// Keeps the first `lines` of `moves`, of which there is at least one, exactly valued.
  Deepening(Searcher& searcher, const Budget& budget, std::vector<RootMove> moves, int lines);

  /// False when the budget ran out first. The first move is the best known even then.
  bool finish_depth(int depth);

  const std::vector<RootMove>& moves() const { return moves_; }
  std::span<const RootMove> lines() const { return std::span(moves_).first(lines_); }

 private:
  void find_best(std::span<RootMove> moves, int depth);

  Searcher& searcher_;
  const Budget& budget_;
  std::vector<RootMove> moves_;
  std::size_t lines_;
};

}  // namespace ply::chess::engine
