#pragma once

#include "ai/zero/planes.hpp"
#include "games/tictactoe/board.hpp"

namespace ply::tictactoe {

struct Encoding {
  using State = Board;
  static constexpr zero::BoardShape kShape{.width = 3,
                                           .height = 3,
                                           .stride = 3,
                                           .flips_x = true,
                                           .flips_y = true,
                                           .swaps_x_and_y = true};

  static zero::CellBits pieces(const Board& board, Side side) { return board.marks(side); }
  static zero::CellBits destination(const Board& /*board*/, Move move) {
    return cell_bit(cell_of(move));
  }
};

}  // namespace ply::tictactoe
