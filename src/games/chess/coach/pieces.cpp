#include "games/chess/coach/pieces.hpp"

#include <fmt/format.h>

#include "games/chess/evaluation_notes.hpp"

namespace ply::chess::coach {

std::vector<Board> boards_along(const Board& start, std::span<const Move> line) {
  std::vector<Board> boards{start};
  for (const Move move : line) boards.push_back(after(boards.back(), move));
  return boards;
}

Bitboard attacks_from(const Board& board, Square square, Bitboard occupied) {
  const Piece piece = board.piece_at(square).value();
  switch (piece.type) {
    case PieceType::Pawn: return pawn_attacks(piece.side, square);
    case PieceType::Knight: return knight_attacks(square);
    case PieceType::Bishop: return bishop_attacks(square, occupied);
    case PieceType::Rook: return rook_attacks(square, occupied);
    case PieceType::Queen: return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default: return king_attacks(square);
  }
}

bool is_defended(const Board& board, Square square) {
  return (board.attackers_to(square) & board.pieces(board.piece_at(square).value().side)) != 0;
}

std::string piece_phrase(const Board& board, Square square) {
  const PieceType type = board.type_at(square);
  if (type == PieceType::King) return "the king";
  return fmt::format("the {} on {}", kPieceNames[type], square_name(square));
}

analysis::Shape circle(Square square) { return {cell_index(square), cell_index(square)}; }

analysis::Shape attack_arrow(Square from, Square to) {
  return {.from = cell_index(from), .to = cell_index(to), .thin = true};
}

}  // namespace ply::chess::coach
