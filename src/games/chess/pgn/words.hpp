#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/board.hpp"
#include "rules/game_tree.hpp"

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

/// Adds the words of `more`, with one space before each but the very first.
void append_words(std::string& text, std::string_view more);

/// Takes the first sound "[%clk 1:02:03.4]" out of a comment, and gives its seconds.
std::optional<double> take_clock(std::string& comment);
std::string clock_command(double seconds);

inline void play_or_pass(Board& board, Move move) {
  move == Move::None ? board.play_null_move() : board.play(move);
}

/// "12." or "12...", for the side to move.
std::string number_text(const Board& board);

}  // namespace ply::chess::pgn
