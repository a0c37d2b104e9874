#pragma once

#include <bit>
#include <cstdlib>

#include "games/connect4/board.hpp"
#include "games/connect4/evaluation.hpp"

namespace ply::connect4 {

struct Domain {
  using State = Board;
  using Evaluation = connect4::Evaluation;

  static constexpr std::size_t kHistorySlots = std::size_t{kColumns} * kStride;

  static int gain(const Board& board, Move move) {
    return (board.threats(opponent(board.side_to_move())) & board.landing(move)) ? 1 : 0;
  }

  static int urgency(const Board& board, Move move) {
    return (board.threats(board.side_to_move()) & board.landing(move)) ? 2 : gain(board, move);
  }

  static int centrality(Move move) {
    return kColumns / 2 - std::abs(column_of(move) - kColumns / 2);
  }

  /// A column means something else at each height, so history is kept by cell.
  static std::size_t history_slot(const Board& board, Move move) {
    return std::countr_zero(board.landing(move));
  }

  static bool allows_null_move(const Board& board) {
    return (board.threats(opponent(board.side_to_move())) & playable_cells(board.taken())) == 0;
  }
};

}  // namespace ply::connect4
