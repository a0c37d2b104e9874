#pragma once

#include <string>
#include <string_view>

#include "games/chess/board.hpp"

namespace ply::chess {

/// Reads Forsyth-Edwards Notation. The fields after the side to move are optional. Throws
/// InputError, with the reason, for text that is not FEN or a position that cannot be played from.
Board parse_fen(std::string_view text);

/// All six fields. It names an en-passant square only when the capture is legal.
std::string to_fen(const Board& board);

}  // namespace ply::chess
