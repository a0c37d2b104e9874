#include "games/chess/view/offer.hpp"

namespace ply::chess {
namespace {

bool is_underpromotion(Move move) {
  return kind_of(move) == MoveKind::Promotion && promotion_of(move) != PieceType::Queen;
}

Bitboard pawn_premove_targets(Side side, Square from, Bitboard own) {
  const int ahead = side == kWhite ? kFiles : -kFiles;
  Bitboard pushes = bit(from + ahead) & ~own;
  if (pushes != 0 && rank_of(from) == relative_rank(side, 1)) {
    pushes |= bit(from + 2 * ahead) & ~own;
  }
  return pushes | pawn_attacks(side, from);
}

/// Enemy pieces may move out of the way. The side's own stay, or are captured.
Bitboard premove_targets(const Board& board, Side side, Square from) {
  const Bitboard own = board.pieces(side);
  switch (board.type_at(from)) {
    case PieceType::Pawn: return pawn_premove_targets(side, from, own);
    case PieceType::Knight: return knight_attacks(from);
    case PieceType::Bishop: return bishop_attacks(from, own);
    case PieceType::Rook: return rook_attacks(from, own);
    case PieceType::Queen: return bishop_attacks(from, own) | rook_attacks(from, own);
    default: return king_attacks(from);
  }
}

}  // namespace

Offer legal_offer(const Board& board, bool only_queens) {
  Offer offer{board.pieces(board.side_to_move())};
  for (const Move move : board.moves()) {
    if (!only_queens || !is_underpromotion(move)) offer.moves.push_back(move);
  }
  return offer;
}

Offer premove_offer(const Board& board) {
  const Side side = opponent(board.side_to_move());
  Offer offer{board.pieces(side)};
  // A click on a piece that cannot be captured picks it up instead.
  Bitboard staying = offer.pieces;
  for (const Move reply : board.moves()) {
    if (board.is_capture(reply)) staying &= ~bit(victim_square(reply));
  }
  for (const Square from : Squares(offer.pieces)) {
    for (const Square to : Squares(premove_targets(board, side, from) & ~staying)) {
      const bool promotes =
          board.type_at(from) == PieceType::Pawn && rank_of(to) == relative_rank(side, 7);
      offer.moves.push_back(promotes ? make_promotion(from, to, PieceType::Queen)
                                     : make_move(from, to));
    }
  }
  const Square king = board.king_square(side);
  for (const Wing wing : kWings) {
    const std::optional<Square> rook = board.castling_rook(side, wing);
    if (!rook) continue;
    offer.moves.push_back(
        board.rules() == Rules::Chess960
            ? make_castling_onto(king, *rook)
            : make_move(king, castling_of(king, *rook).king_to, MoveKind::Castling));
  }
  return offer;
}

std::optional<Move> legal_premove(const Board& board, Move premove) {
  for (const Move move : legal_offer(board, true).moves) {
    if (from_of(move) == from_of(premove) && to_of(move) == to_of(premove)) return move;
  }
  return std::nullopt;
}

}  // namespace ply::chess
