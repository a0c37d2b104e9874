#pragma once

#include "ai/zero/planes.hpp"
#include "games/connect4/board.hpp"

namespace ply::connect4 {

/// The bits run up each column, so x is the row.
struct Encoding {
  using State = Board;
  static constexpr zero::BoardShape kShape{
      .width = kRows, .height = kColumns, .stride = kStride, .flips_y = true};

  static zero::CellBits pieces(const Board& board, Side side) { return board.discs(side); }
  static zero::CellBits destination(const Board& board, Move move) { return board.landing(move); }
};

}  // namespace ply::connect4
