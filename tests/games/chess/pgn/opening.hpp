#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "games/chess/samples.hpp"
#include "games/file_formats.hpp"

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

/// Game `index` after its first `kept` plies and then `moves`.
inline storage::SavedGame played_on(const storage::Collection& file, std::size_t index,
                                    std::size_t kept, std::string_view moves) {
  storage::SavedGame game = file.load(index).game;
  game.moves.resize(kept);
  game.verdict.reset();
  for (const Move move : game.final_position().parse_moves(moves)) game.moves.push_back(move);
  return game;
}

}  // namespace ply::chess::pgn
