#pragma once

#include "games/chess/board.hpp"

namespace ply::chess {

/// Whether the material on the board lets `side` mate, given the worst play by the other side,
/// whose own pieces may hem its king in. Locked pawn chains are not looked at.
bool has_mating_material(const Board& board, Side side);

}  // namespace ply::chess
