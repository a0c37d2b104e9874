#pragma once

#include <optional>
#include <string>

#include "ui/files/game_source.hpp"

namespace ply::ui {

struct SaveOrder {
  GameTree game;
  std::optional<GameSource> source;
  std::string path;
  /// False once the user has agreed to lose what is there.
  bool keep_contents = true;
  std::string encoding{};  ///< Of what the file holds.
};

struct SaveReceipt {
  std::string message;
  /// Where the game now is. None if the file could not be read back.
  std::optional<GameSource> source;
};

/// Reads the file afresh, so that what others have changed in it is kept, and waits for the disk.
/// Gives nothing if stopped before writing. Throws std::runtime_error, with the file untouched.
std::optional<SaveReceipt> save_game(const storage::FileFormats& formats, const SaveOrder& order,
                                     const storage::OpenOptions& options);

/// The game's place in a later reading of its file, where games may have come, gone or changed.
std::optional<std::size_t> find_again(const GameSource& source, const storage::Collection& now);

}  // namespace ply::ui
