#pragma once

#include "games/chess/board.hpp"

// Quick questions about a move, answered without playing it.
namespace ply::chess::engine {

/// A capture or a promotion.
inline bool is_noisy(const Board& board, Move move) {
  if (kind_of(move) != MoveKind::Normal) return kind_of(move) != MoveKind::Castling;
  return board.type_at(to_of(move)) != PieceType::None;
}

/// The textbook value of what a move captures, and of what a promotion adds.
inline int material_gain(const Board& board, Move move) {
  const int captured = board.is_capture(move) ? kPieceValues[board.captured_by(move)] : 0;
  if (kind_of(move) != MoveKind::Promotion) return captured;
  return captured + kPieceValues[promotion_of(move)] - kPieceValues[PieceType::Pawn];
}

/// For any 16 bits, such as a move remembered from another position.
bool is_legal(const Board& board, Move move);

/// Static exchange evaluation: whether a move gains at least `threshold` when both sides go on
/// capturing on its square, cheapest piece first, for as long as that pays.
bool exchange_gains(const Board& board, Move move, int threshold);

/// Where the side to move is in danger, and from where it would give check.
struct Threats {
  Threats() = default;
  explicit Threats(const Board& board);

  bool gives_check(const Board& board, Move move) const {
    return contains(checks[board.moved_by(move)], to_of(move));
  }

  Bitboard attacked = 0;
  PerType<Bitboard> by_cheaper;  // attacked by something worth less than that type
  PerType<Bitboard> checks;      // discovered checks are left out
};

}  // namespace ply::chess::engine
