#pragma once

#include "ai/zero/planes.hpp"
#include "games/othello/board.hpp"

namespace ply::othello {

struct Encoding {
  using State = Board;
  static constexpr zero::BoardShape kShape{.width = 8,
                                           .height = 8,
                                           .stride = 8,
                                           .flips_x = true,
                                           .flips_y = true,
                                           .swaps_x_and_y = true};

  static zero::CellBits pieces(const Board& board, Side side) { return board.discs(side); }
  static zero::CellBits destination(const Board& /*board*/, Move move) {
    return move == Board::kPass ? 0 : bit(square_of(move));
  }
};

}  // namespace ply::othello
