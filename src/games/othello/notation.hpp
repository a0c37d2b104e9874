#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/othello/board.hpp"
#include "rules/position.hpp"

namespace ply::othello {

inline constexpr PerSide<char> kDiscLetters{{'X', 'O'}};

/// A move is a square, "f5", or "pass". A position is OBF: 64 of X, O and - from a1 along the rows,
/// then the side to move.
struct Notation {
  using State = Board;

  static std::string text(const Board& board);
  static std::string diagram(const Board& board);
  static std::vector<std::string> rows(const Board& board);
  static std::string move_id(Move move);
  static std::string move_name(const Board& /*board*/, Move move) { return move_id(move); }
  static Move parse_move(const Board& board, std::string_view text);
  static std::size_t first_move_length(std::string_view word);
};

std::string square_name(int square);

/// A game's moves as one word, without its passes: "f5d6c3".
std::string transcript(std::span<const Move> moves);

Position start_position();

/// Whether a text is meant as OBF, and not as moves.
bool looks_like_obf(std::string_view text);

/// Takes OBF, ignoring what follows a semicolon, or the moves from the start. Throws InputError.
Position parse_position(std::string_view text);

}  // namespace ply::othello
