#pragma once

#include "games/chess/board.hpp"

namespace ply::chess::engine {

/// Whether the pawn wins, on a board with one pawn and the kings. It is exact, and the first call
/// works out all such positions.
bool lone_pawn_wins(const Board& board);

}  // namespace ply::chess::engine
