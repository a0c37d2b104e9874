#pragma once

#include <map>
#include <string>

#include "match/arena.hpp"

namespace ply::cli {

/// The games of a series, for the file that `match --out` writes.
class GameLog {
 public:
  explicit GameLog(const Series& series) : series_(&series) {}

  /// Games may come in any order.
  void add(const PlayedGame& game);
  /// JSON, with a game a line.
  std::string text() const;

 private:
  const Series* series_;
  std::map<int, std::string> games_;  // as text, which is far smaller than a JSON tree
};

}  // namespace ply::cli
