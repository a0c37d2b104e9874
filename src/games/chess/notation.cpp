#include "games/chess/notation.hpp"

#include "games/chess/bare_fen.hpp"
#include "rules/position_of.hpp"

namespace ply::chess {

std::string Notation::diagram(const Board& board) {
  std::string lines;
  for (int rank = kRanks - 1; rank >= 0; --rank) {
    lines += {' ', rank_digit(rank), ' '};
    for (const Square square : Squares(rank_squares(rank))) {
      const auto piece = board.piece_at(square);
      lines += {' ', piece ? letter_of(*piece) : '.'};
    }
    lines += '\n';
  }
  return lines + "    a b c d e f g h\n";
}

std::vector<std::string> Notation::rows(const Board& board) {
  std::vector<std::string> rows(kRanks);
  for (int rank = 0; rank < kRanks; ++rank) {
    for (const Square square : Squares(rank_squares(rank))) {
      const auto piece = board.piece_at(square);
      rows[kRanks - 1 - rank] += piece ? letter_of(*piece) : '.';
    }
  }
  return rows;
}

Position start_position() { return position_of<Notation>(); }

Position parse_position(std::string_view text) {
  const std::string fen = bare_fen(text);
  return fen == "startpos" ? start_position() : position_of<Notation>(parse_fen(fen));
}

}  // namespace ply::chess
