#pragma once

#include <string>
#include <string_view>

#include "games/chess/board.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/move_text.hpp"
#include "rules/position.hpp"

namespace ply::chess {

inline constexpr std::string_view kChess960Id = "chess960";

/// Positions are FEN. Moves are UCI for programs and SAN for people; either is read.
struct Notation {
  using State = Board;

  static std::string_view variant(const Board& board) {
    return board.rules() == Rules::Chess960 ? kChess960Id : "";
  }
  static std::string text(const Board& board) { return to_fen(board); }
  static std::string diagram(const Board& board);
  static std::vector<std::string> rows(const Board& board);
  static std::string move_id(Move move) { return to_uci(move); }
  static std::string move_name(const Board& board, Move move) { return to_san(board, move); }
  static Move parse_move(const Board& board, std::string_view text) {
    return chess::parse_move(board, text);
  }
};

Position start_position();
/// From 0 to 959.
Position chess960_start(int number);

/// Takes a FEN in any form that bare_fen() knows or, as UCI does, "startpos". Throws InputError.
Position parse_position(std::string_view text);
/// In Chess960 it also takes the number of a start.
Position parse_position_under(Rules rules, std::string_view text);

}  // namespace ply::chess
