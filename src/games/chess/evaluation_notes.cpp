#include "games/chess/evaluation_notes.hpp"

#include <bit>

namespace ply::chess {

EvaluationNotes::EvaluationNotes(Side to_move)
    : to_move_(to_move),
      terms_{{"Material", "The pieces, each at its value."},
             {"Bishop pair", "Bishops on both colours."},
             {"Piece squares", "What each piece's table gives for its square."},
             {"King square",
              "A blend of the king's two tables, by how many pieces the enemy has left."},
             {"King shelter", "Pawns close in front of the king, while the enemy has attackers."},
             {"Doubled pawns", "Pawns in front of another on their file."},
             {"Isolated pawns", "Pawns with no friendly pawn on a neighbouring file."},
             {"Passed pawns", "Pawns that no enemy pawn can stop, by how far they have come."},
             {"Rooks on open files", "Rooks on a file without pawns, or with only the enemy's."},
             {"Rooks on seventh", "Rooks on the rank where the enemy pawns start."},
             {"Mop-up",
              "Against a nearly bare king: penning it at the edge, and walking up to it. This "
              "replaces the hunter's terms for squares."}} {}

void EvaluationNotes::add(Term term, Side side, int points, Bitboard squares) {
  EvaluationTerm& noted = terms_[static_cast<std::size_t>(term)];
  const int value = side == to_move_ ? points : -points;
  noted.value += value;
  for (const Square square : Squares(squares)) {
    noted.cells[cell_index(square)] += static_cast<double>(value) / std::popcount(squares);
  }
}

}  // namespace ply::chess
