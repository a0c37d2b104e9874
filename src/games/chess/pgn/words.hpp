#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/pgn/game.hpp"

// The words of a game's moves, as programs, books and people spell them.
namespace ply::chess::pgn {

/// What a word such as "Nf3!?" holds. It may lack either part.
struct WordParts {
  std::string move;  // in ASCII; "--" for any spelling of a null move
  std::vector<Glyph> glyphs;
  /// A word such as "Resigns", or signs that are neither a move nor a known mark.
  bool remark = false;
};

WordParts read_word(std::string_view text);

/// Whether it has the shape of a move, whatever the board.
bool looks_like_move(std::string_view text);
/// As a move does in any language: "Sf3".
bool names_square(std::string_view text);

/// "1-0", "0-1", "1/2-1/2" or "*", for any spelling of them.
std::optional<std::string_view> read_result(std::string_view text);

/// "!?" or "+/-"; "$36" for a glyph without a sign in plain text.
std::string sign_of(Glyph glyph);

/// SAN, or "--".
std::string move_text(const Board& board, Move move);
/// "12." or "12...", for the side to move.
std::string number_text(const Board& board);

}  // namespace ply::chess::pgn
