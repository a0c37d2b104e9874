#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "games/chess/samples.hpp"
#include "games/file_formats.hpp"
#include "rules/game_cursor.hpp"

namespace ply::chess::pgn {

inline std::shared_ptr<const storage::Collection> opened(std::string text,
                                                         std::string encoding = {}) {
  return file_formats().open_text(std::move(text), {.encoding = std::move(encoding)});
}

/// Each game's plies, or the message of its error: "4 | game 2, line 3: ... | 2".
inline std::string outline(std::string text) {
  std::string games;
  for (const auto file = opened(std::move(text));
       const storage::GameSummary& game : file->games()) {
    games += games.empty() ? "" : " | ";
    games += game.error ? game.error->message : std::to_string(game.plies);
  }
  return games;
}

inline void check_holds(std::string_view text, std::string_view piece) {
  CHECK_MESSAGE(text.find(piece) != std::string_view::npos, piece, " is not in ", text);
}

inline std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  for (std::size_t i = 0; i < times; ++i) text += piece;
  return text;
}

inline GameTree chess_game(const Position& start, std::string_view moves) {
  GameTree game(start, start.parse_moves(moves));
  game.info().game = "chess";
  return game;
}

/// The text of a game after its tags.
inline std::string moves_of(const GameTree& game) {
  const std::string text = file_formats().text_of(game);
  return std::string(trim(std::string_view(text).substr(text.find("\n\n"))));
}

/// Game `index`, played on with `moves` after its first `kept` plies.
inline GameTree played_on(const storage::Collection& file, std::size_t index, std::size_t kept,
                          std::string_view moves) {
  GameCursor cursor(file.load(index));
  cursor.seek(kept);
  cursor.reopen();
  for (const std::string_view move : split(moves)) cursor.play(cursor.position().parse_move(move));
  return cursor.tree();
}

}  // namespace ply::chess::pgn
