#pragma once

#include <optional>
#include <string_view>

#include "games/chess/pgn/lexer.hpp"
#include "games/chess/pgn/parsed_game.hpp"

namespace ply::chess::pgn {

/// Reads one game after another from UTF-8 text, which must outlive it. It passes over titles and
/// other prose between games, and a bad game does not harm the next.
class Reader {
 public:
  explicit Reader(std::string_view text) : text_(text), lexer_(text, 0) {}

  std::optional<ParsedGame> next();
  /// The first line so far that was passed over, though it seems to hold moves or a position.
  std::optional<std::size_t> doubtful_line() const;

 private:
  bool find_game();

  std::string_view text_;
  Lexer lexer_;
  Place place_;
  std::optional<std::size_t> first_doubt_;
};

/// Reads again the record that a Reader found at `place`.
ParsedGame read_game(std::string_view text, Place place);
/// Only its tags, without the cost of playing its moves.
Tags read_tags(std::string_view text, Place place);

}  // namespace ply::chess::pgn
