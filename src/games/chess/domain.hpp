#pragma once

#include <cstddef>

#include "games/chess/board.hpp"
#include "games/chess/evaluation.hpp"

namespace ply::chess {

/// What the generic searches know of chess beyond its rules.
struct Domain {
  using State = Board;
  using Evaluation = chess::Evaluation;

  /// One for each side, type of piece and destination.
  static constexpr std::size_t kHistorySlots = kSides.size() * kPieceTypes.size() * kSquareCount;

  /// The value of the piece captured, else 0.
  static int gain(const Board& board, Move move) {
    return board.is_capture(move) ? kPieceValues[board.captured_by(move)] : 0;
  }

  /// 0 for a quiet move, else 1 to 1000: the most valuable victim first, and among equals the least
  /// valuable attacker. A new queen counts as a victim; a lesser promotion comes last.
  static int urgency(const Board& board, Move move) {
    const PieceType promotion = promotion_of(move);
    if (promotion != PieceType::None && promotion != PieceType::Queen) return 1;
    const int won = gain(board, move) + (promotion == PieceType::Queen ? kPromotionGain : 0);
    return won == 0 ? 0 : won / 2 - index_of(board.moved_by(move));
  }

  /// From 0 for a move to a corner to 6 for one to the centre.
  static int centrality(Move move) { return centre_distance(0) - centre_distance(to_of(move)); }

  static std::size_t history_slot(const Board& board, Move move) {
    const int piece = 2 * index_of(board.moved_by(move)) + static_cast<int>(board.side_to_move());
    return piece * kSquareCount + to_of(move);
  }

  /// What a quiescence search follows: queen promotions, and captures but for those that plainly
  /// lose material. In check, every capture and queen promotion.
  static MoveList<Board::kMaxMoves> captures(const Board& board);

  static bool in_check(const Board& board) { return board.in_check(); }

  /// With only king and pawns, having to move is too often the problem for a null move to
  /// prove anything.
  static bool allows_null_move(const Board& board) {
    const Bitboard kings_and_pawns = board.pieces(PieceType::King) | board.pieces(PieceType::Pawn);
    return !board.in_check() && (board.pieces(board.side_to_move()) & ~kings_and_pawns) != 0;
  }

 private:
  static constexpr int kPromotionGain =
      kPieceValues[PieceType::Queen] - kPieceValues[PieceType::Pawn];
};

}  // namespace ply::chess
