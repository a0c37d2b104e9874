#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/chess/pgn/game.hpp"

namespace ply::chess::pgn {

/// The game in PGN's export format, with the blank line that parts it from the next. Result,
/// SetUp and FEN follow from the game, whatever its tags say.
std::string write(const Game& game);

/// [Name "value"], with both made fit for it.
std::string write_tag(std::string_view name, std::string_view value);

/// Fills lines with a game's moves, numbering them as the export format does.
class Movetext {
 public:
  void add(std::string_view word);
  void add_comment(std::string comment);
  void add_move(const Board& board, Move move);
  void add_moves(Board board, std::span<const NotedMove> moves);
  void open_variation();
  void close_variation();

  /// The last line is not ended.
  std::string text() const { return lines_ + line_; }

 private:
  std::string lines_;
  std::string line_;
  std::string opening_;  // goes before the next word
  bool follows_move_ = false;
};

}  // namespace ply::chess::pgn
