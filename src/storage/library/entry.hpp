#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "storage/game_json.hpp"

namespace ply::storage {

/// Names a game of the library.
enum class GameId : std::int64_t { None = 0 };  // NOLINT(performance-enum-size): any number

/// The numbers are stored.
enum class GameStatus : std::uint8_t {
  Waiting = 0,   ///< Unfinished, and offered in the lobby.
  Played = 1,    ///< Finished, or put away.
  Analysis = 2,  ///< Made or opened on the analysis board, so its players may be a stranger's.
};

/// What a list shows of a game. All its text may be a user's own.
struct LibraryEntry {
  GameId id = GameId::None;
  GameStatus status = GameStatus::Played;
  /// The day of its last change: "2026-03-14".
  std::string date;
  /// The game's id. Empty for a game that could not be read when it was imported.
  std::string game;
  /// In words: "Level 3". Empty for a human without a name.
  PerSide<std::string> names;
  /// The side of the one human who played.
  std::optional<Side> human;
  /// "1-0", "0-1", "1/2-1/2" or "*".
  std::string result = "*";
  int plies = 0;
  int variations = 0;
  /// The end of the main line, as --position takes it.
  std::string position;
  /// The first few moves, and the start of the first comment.
  std::string opening;
  std::string comment;
};

/// All but the id, the status and the date.
LibraryEntry entry_of(const GameTree& game, const GameModule& module);

/// The text in which a search looks for its words, in lower case.
std::string searchable_text(const LibraryEntry& entry, const GameTree& game,
                            const GameModule& module);

/// "Won", "Lost", "Drawn", "White won", or empty for a game without a result.
std::string result_in_words(const LibraryEntry& entry, const GameModule& module);

}  // namespace ply::storage
