#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/board.hpp"
#include "rules/outcome.hpp"

namespace ply::chess::pgn {

/// Annotators pass the turn to show a threat.
inline constexpr Move kNullMove = Move::None;

/// A numeric annotation glyph: 1 is "!".
using Glyph = std::uint8_t;

struct Line;

struct NotedMove {
  Move move;  // legal, or a null move out of check
  std::string comment;
  std::vector<Glyph> glyphs;
  std::vector<Line> variations;  // each is played instead of this move
};

struct Line {
  std::string opening_comment;
  std::vector<NotedMove> moves;
};

struct Game {
  std::map<std::string, std::string, std::less<>> tags;
  Board start;
  std::string opening_comment;
  std::vector<NotedMove> moves;
  std::optional<Outcome> outcome;
  std::string closing_comment;
};

inline void play_or_pass(Board& board, Move move) {
  move == kNullMove ? board.pass() : board.play(move);
}

/// With a space between the two.
inline void append_words(std::string& text, std::string_view more) {
  if (!text.empty() && !more.empty()) text += ' ';
  text += more;
}

}  // namespace ply::chess::pgn
