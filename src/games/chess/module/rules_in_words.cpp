#include "games/chess/module/module.hpp"

namespace ply::chess {

std::vector<Rule> rules_in_words() {
  return {
      {"Take turns", "White goes first. Move one piece. Land on an enemy piece to capture it."},
      {"Checkmate wins",
       "A king under attack is in check, and must get out of it. If it cannot, that is checkmate."},
      {"King", "One square in any direction, but never into check.", "K"},
      {"Queen", "Any distance in a straight line or along a diagonal.", "Q"},
      {"Rook", "Any distance forwards, backwards or sideways.", "R"},
      {"Bishop", "Any distance along a diagonal.", "B"},
      {"Knight", "Two squares one way, then one to the side. Only it jumps over pieces.", "N"},
      {"Pawn",
       "One square forwards, or two from its start. It captures one square diagonally forwards. "
       "On the last rank it becomes a queen, rook, bishop or knight.",
       "P"},
      {"Castling",
       "The king goes two squares towards a rook, which hops over it. Neither may have moved, the "
       "way must be clear, and the king may not be in check or cross an attacked square."},
      {"En passant",
       "A pawn that has just gone two squares may be captured by a pawn as if it had gone one."},
      {"Draws",
       "No legal move while not in check (stalemate), the same position three times, fifty moves "
       "without a capture or a pawn move, too few pieces to mate, or agreement."}};
}

}  // namespace ply::chess
