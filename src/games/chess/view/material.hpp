#pragma once

#include <vector>

#include "games/chess/board.hpp"

namespace ply::chess {

/// What `side` lacks of a full set, cheapest first. A pawn that has promoted is not among them.
std::vector<Piece> lost_pieces(const Board& board, Side side);

/// In pawns, by the values that players count with: 1, 3, 3, 5 and 9.
int material_lead(const Board& board, Side side);

}  // namespace ply::chess
