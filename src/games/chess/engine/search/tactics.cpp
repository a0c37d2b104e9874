#include "games/chess/engine/search/tactics.hpp"

#include "games/chess/engine/evaluation/geometry.hpp"

namespace ply::chess::engine {
namespace {

/// Where a piece other than the king could go by a plain move, were there no checks or pins.
Bitboard plain_targets(const Board& board, Square from) {
  const Side us = board.side_to_move();
  const Bitboard occupied = board.occupied();
  switch (board.type_at(from)) {
    case PieceType::Knight: return knight_attacks(from);
    case PieceType::Bishop: return bishop_attacks(from, occupied);
    case PieceType::Rook: return rook_attacks(from, occupied);
    case PieceType::Queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    default: break;
  }
  const Bitboard step = forward(us, bit(from)) & ~occupied;
  const Bitboard leap = forward(us, step & rank_squares(relative_rank(us, 2))) & ~occupied;
  return (step | leap | (pawn_attacks(us, from) & occupied)) & ~rank_squares(relative_rank(us, 7));
}

}  // namespace

bool is_legal(const Board& board, Move move) {
  const Side us = board.side_to_move();
  const Square from = from_of(move);
  const Square to = to_of(move);
  if (!contains(board.pieces(us), from)) return false;
  if (move != make_move(from, to)) return board.moves().contains(move);
  if (contains(board.pieces(us), to)) return false;

  const Square king = board.king_square(us);
  if (from == king) {
    return contains(king_attacks(king), to) &&
           (board.attackers_to(to, board.occupied() ^ bit(king)) & ~board.pieces(us)) == 0;
  }
  if (several(board.checkers())) return false;
  Bitboard targets = plain_targets(board, from);
  if (board.in_check()) targets &= board.checkers() | between(king, first_square(board.checkers()));
  if (const Square shield = from; contains(board.pinned(), shield)) {
    targets &= ray_through(king, shield);
  }
  return contains(targets, to);
}

bool exchange_gains(const Board& board, Move move, int threshold) {
  const Square to = to_of(move);
  PieceType exposed =
      kind_of(move) == MoveKind::Promotion ? promotion_of(move) : board.moved_by(move);
  // How far the side that captured last is beyond its goal, if nothing takes back.
  int surplus = material_gain(board, move) - threshold;
  if (surplus < 0) return false;
  if (surplus >= kPieceValues[exposed] || exposed == PieceType::King) return true;

  const Side us = board.side_to_move();
  Bitboard occupied = board.occupied() & ~bit(from_of(move)) & ~bit(victim_square(move));
  Bitboard attackers = board.attackers_to(to, occupied) & occupied;
  for (Side last = us;; last = opponent(last)) {
    const Bitboard takers = attackers & board.pieces(opponent(last));
    // Taking back must put the other side past its own goal, which is to deny ours.
    surplus = kPieceValues[exposed] - surplus - 1;
    if (!takers || surplus < 0) return last == us;

    exposed = *std::ranges::find_if(
        kPieceTypes, [&](PieceType type) { return (takers & board.pieces(type)) != 0; });
    occupied ^= bit(first_square(takers & board.pieces(exposed)));
    attackers |= (bishop_attacks(to, occupied) & board.diagonal_sliders()) |
                 (rook_attacks(to, occupied) & board.straight_sliders());
    attackers &= occupied;
  }
}

Threats::Threats(const Board& board) {
  using enum PieceType;
  const Side them = opponent(board.side_to_move());
  const Bitboard occupied = board.occupied();
  const Square king = board.king_square(them);

  attacked = pawn_cover(them, board.pieces(them, Pawn));
  by_cheaper[Knight] = by_cheaper[Bishop] = attacked;
  for (const Square from : Squares(board.pieces(them, Knight))) attacked |= knight_attacks(from);
  for (const Square from : Squares(board.pieces(them, Bishop))) {
    attacked |= bishop_attacks(from, occupied);
  }
  by_cheaper[Rook] = attacked;
  for (const Square from : Squares(board.pieces(them, Rook))) {
    attacked |= rook_attacks(from, occupied);
  }
  by_cheaper[Queen] = attacked;
  for (const Square from : Squares(board.pieces(them, Queen))) {
    attacked |= bishop_attacks(from, occupied) | rook_attacks(from, occupied);
  }
  attacked |= king_attacks(king);

  checks[Pawn] = pawn_attacks(them, king);
  checks[Knight] = knight_attacks(king);
  checks[Bishop] = bishop_attacks(king, occupied);
  checks[Rook] = rook_attacks(king, occupied);
  checks[Queen] = checks[Bishop] | checks[Rook];
}

}  // namespace ply::chess::engine
