#pragma once

#include "core/rng.hpp"
#include "games/connect4/solver/node.hpp"

namespace ply::connect4 {

/// A position after `plies` random moves, none of which gave away a win in one, and whose value
/// takes a search to find. `plies` is below 38.
inline Board random_open_position(int plies, Rng& rng) {
  Board board;
  while (board.ply() < plies) {
    const Cells safe = Node::of(board).safe_moves();
    MoveList<kColumns> moves;
    for (const Move move : board.moves()) {
      if (safe & board.landing(move)) moves.push_back(move);
    }
    board.play(rng.pick(moves));
    if (Node::of(board).static_bounds().exact()) board = {};
  }
  return board;
}

}  // namespace ply::connect4
