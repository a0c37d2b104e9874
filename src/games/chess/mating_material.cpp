#include "games/chess/mating_material.hpp"

namespace ply::chess {

bool has_mating_material(const Board& board, Side side) {
  const Bitboard men = board.pieces(side) & ~board.pieces(PieceType::King);
  const Bitboard pawns = board.pieces(PieceType::Pawn);
  const Bitboard knights = board.pieces(PieceType::Knight);
  if (men & (pawns | board.straight_sliders())) return true;
  if (men & knights) {
    // A queen that hems its king in can always take the knight.
    const Bitboard unhelpful = board.pieces(PieceType::King) | board.pieces(PieceType::Queen);
    return several(men) || (board.pieces(opponent(side)) & ~unhelpful) != 0;
  }
  // Against bishops of one colour, a rook or a queen beside the king can always block or capture.
  return men != 0 && ((pawns | knights) != 0 || on_both_colours(board.pieces(PieceType::Bishop)));
}

}  // namespace ply::chess
