#pragma once

#include <string>
#include <string_view>

#include "games/chess/board.hpp"

namespace ply::chess {

/// Reads Forsyth-Edwards Notation. The fields after the side to move are optional. Throws
/// InputError, with the reason, for text that is not FEN or a position that cannot be played from.
/// Castling rights that only Chess960 could have written make it that, whatever the `rules`.
Board parse_fen(std::string_view text, Rules rules = Rules::Standard);

/// Castling rights are "KQkq" as far as that is clear (X-FEN), or always the rooks' files.
enum class FenStyle : std::uint8_t { Usual, Shredder };

/// All six fields. It names an en-passant square only when the capture is legal.
std::string to_fen(const Board& board, FenStyle style = FenStyle::Usual);

}  // namespace ply::chess
