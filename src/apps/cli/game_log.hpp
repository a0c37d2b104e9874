#pragma once

#include <memory>
#include <string>

#include "arena/series.hpp"

namespace ply::cli {

/// The file that `match --out` writes. It is left alone until there is a game to put in it.
class GameLog {
 public:
  virtual ~GameLog() = default;

  /// Games may come in any order. Both throw std::runtime_error when the file cannot be written.
  virtual void add(const SeriesGame& game) = 0;
  virtual void close() {}
};

/// PGN for a path that ends in .pgn, else JSON. `series` must outlive it. Throws InputError.
std::unique_ptr<GameLog> open_game_log(const Series& series, const std::string& path);

}  // namespace ply::cli
