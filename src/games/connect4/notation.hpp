#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/connect4/board.hpp"
#include "rules/position.hpp"

namespace ply::connect4 {

/// Columns are 1 to 7, also read as a to g; a position is the moves so far, or "-" for none.
struct Notation {
  using State = Board;

  static std::string text(std::span<const Move> played);
  /// Some order of moves that makes one board of the other. None if there is no such order.
  static std::optional<std::vector<Move>> moves_between(const Board& from, const Board& to);
  static std::string diagram(const Board& board);
  static std::vector<std::string> rows(const Board& board);
  static std::string move_id(Move move);
  static std::string move_name(const Board& /*board*/, Move move) { return move_id(move); }
  static Move parse_move(const Board& board, std::string_view text);
};

Position start_position();

/// Throws InputError.
Position parse_position(std::string_view text);

}  // namespace ply::connect4
