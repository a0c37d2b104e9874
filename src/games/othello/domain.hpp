#pragma once

#include "games/othello/board.hpp"
#include "games/othello/evaluation.hpp"

namespace ply::othello {

/// It has no null move: having to move is often what loses.
struct Domain {
  using State = Board;
  using Evaluation = othello::Evaluation;

  static constexpr std::size_t kHistorySlots = kSquareCount + 1;

  static int gain(const Board& board, Move move) { return count(board.flips(move)); }

  static int urgency(const Board& /*board*/, Move move) {
    return move != Board::kPass && has(kCorners, square_of(move)) ? 1 : 0;
  }

  static int centrality(Move move) {
    if (move == Board::kPass || has(kXSquares, square_of(move))) return 0;
    if (has(kCSquares, square_of(move))) return 1;
    return has(around(kCentre), square_of(move)) ? 3 : 2;
  }

  static std::size_t history_slot(const Board& /*board*/, Move move) { return code_of(move); }
};

}  // namespace ply::othello
