#pragma once

#include <string>
#include <string_view>

#include "games/chess/board.hpp"

namespace ply::chess {

/// "g1f3", "e1g1", "e7e8q". In Chess960, castling is the king taking its rook: "e1h1".
std::string to_uci(Move move);

/// A legal move in Standard Algebraic Notation: "Nf3", "O-O", "exd8=Q#".
std::string to_san(const Board& board, Move move);

/// Reads UCI or SAN as people type them: "0-0", "Ng1-f3", "nf3", "ed5", "e8Q", "Qh5+!?". Where "b"
/// could be either, it is the pawn. Throws InputError unless exactly one legal move fits, and for a
/// text that could be a piece's move in another language.
Move parse_move(const Board& board, std::string_view text);

/// Whether a text has the shape of a move, but with a piece letter that is not English: "Sf3",
/// "Dxe5", "e8=D".
bool has_foreign_letter(std::string_view text);

/// "=N" as chess.com exports it, having taken the letter for the mark of a novelty.
inline constexpr std::string_view kKnightAsNovelty = "=$146";

}  // namespace ply::chess
