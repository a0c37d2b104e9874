#pragma once

#include <string>
#include <string_view>

#include "games/tictactoe/board.hpp"
#include "rules/position.hpp"

namespace ply::tictactoe {

/// Cells are 1 to 9, row by row; a position is nine of 'x', 'o' and '.'.
struct Notation {
  using State = Board;

  static std::string text(const Board& board);
  static std::string diagram(const Board& board);
  static std::vector<std::string> rows(const Board& board);
  static std::string move_id(Move move);
  static std::string move_name(const Board& /*board*/, Move move) { return move_id(move); }
  static Move parse_move(const Board& board, std::string_view text);
};

Position start_position();

/// Throws InputError for a board that no game reaches.
Position parse_position(std::string_view text);

}  // namespace ply::tictactoe
