#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/shape.hpp"
#include "games/chess/board.hpp"

// Looking at pieces, naming them and pointing at them.
namespace ply::chess::coach {

/// The board before each move of a line, and after the last.
std::vector<Board> boards_along(const Board& start, std::span<const Move> line);

/// These take a square that has a piece.
Bitboard attacks_from(const Board& board, Square square, Bitboard occupied);
inline Bitboard attacks_from(const Board& board, Square square) {
  return attacks_from(board, square, board.occupied());
}
inline int worth(const Board& board, Square square) { return kPieceValues[board.type_at(square)]; }
bool is_defended(const Board& board, Square square);
/// "the knight on c6", "the king"
std::string piece_phrase(const Board& board, Square square);

analysis::Shape circle(Square square);
analysis::Shape attack_arrow(Square from, Square to);

}  // namespace ply::chess::coach
