#pragma once

#include <cstdint>

#include "games/chess/pgn/lexer.hpp"

// Tells games from the titles and remarks that people put around them.
namespace ply::chess::pgn {

/// As against a title or a remark in brackets.
bool is_true_tag(const Token& token);
bool is_first_number(const Token& token);

/// Whether a line starts with moves, and not with a title.
bool starts_moves(Lexer lexer);

enum class Prose : std::uint8_t {
  Plain,
  /// It seems to hold moves or a position.
  Doubtful,
  /// The lexer has stopped at that game: "Round 2: 1. e4 e5 ... 1-0".
  LeadsToGame,
};

/// Passes a line that stands between games.
Prose skip_prose(Lexer& lexer);

/// Past the whole lines, from here on, that hold nothing of a game.
Lexer past_titles(Lexer lexer);

}  // namespace ply::chess::pgn
