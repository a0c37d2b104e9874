#pragma once

#include "games/othello/board.hpp"

namespace ply::test {

/// An unfinished board that random moves have led to.
inline othello::Board random_othello_board(Rng& rng, int empties) {
  othello::Board board;
  while (board.empties() > empties) {
    board.play(rng.pick(board.moves()));
    if (board.outcome()) board = {};
  }
  return board;
}

}  // namespace ply::test
