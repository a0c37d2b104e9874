#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "storage/collection.hpp"

namespace ply::ui {

/// A file of games as it stood when it was read, or a pasted text.
struct OpenedFile {
  std::shared_ptr<const storage::Collection> games;
  std::string path;  ///< Canonical. Empty for a pasted text.
  std::string encoding;

  std::string name() const {
    return path.empty() ? "Pasted text" : std::filesystem::path(path).filename().string();
  }
  std::size_t count() const { return games->games().size(); }
};

/// Where a game on a board came from, or was last saved.
struct GameSource {
  OpenedFile file;
  std::size_t index = 0;

  const storage::GameSummary& summary() const { return file.games->games()[index]; }
};

/// Where the game on an analysis board came from. The board's cursor holds the game itself.
struct OpenedGame {
  explicit OpenedGame(GameSource from)
      : source(std::move(from)), warnings(source.file.games->warnings_about(source.index)) {}

  GameSource source;
  std::vector<std::string> warnings;
};

}  // namespace ply::ui
