#include "games/chess/domain.hpp"

namespace ply::chess {
namespace {

/// Whether a capture still loses material if its cheapest defender takes back and is taken in turn.
bool plainly_loses(const Board& board, Move move) {
  const int loss = kPieceValues[board.moved_by(move)] - Domain::gain(board, move);
  if (loss <= 0 || board.moved_by(move) == PieceType::King) return false;

  const Bitboard rest = board.occupied() ^ bit(from_of(move));
  const Bitboard attackers = board.attackers_to(to_of(move), rest) & rest;
  const Bitboard supporters = attackers & board.pieces(board.side_to_move());
  for (const PieceType type : kPieceTypes) {
    if ((attackers ^ supporters) & board.pieces(type)) {
      return supporters == 0 || kPieceValues[type] < loss;
    }
  }
  return false;
}

}  // namespace

MoveList<Board::kMaxMoves> Domain::captures(const Board& board) {
  MoveList<Board::kMaxMoves> list;
  for (const Move move : board.noisy_moves()) {
    const bool worth_following = kind_of(move) == MoveKind::Promotion
                                     ? promotion_of(move) == PieceType::Queen
                                     : board.in_check() || !plainly_loses(board, move);
    if (worth_following) list.push_back(move);
  }
  return list;
}

}  // namespace ply::chess
