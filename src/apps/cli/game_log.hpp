#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "arena/series.hpp"
#include "terminal/output_file.hpp"

namespace ply::cli {

/// The file that `match --out` adds to. It is a whole file of games after each game, and is left
/// alone until there is one. Several matches may add to one file at once.
class GameLog {
 public:
  /// A file with games keeps its format, and any other goes by its name. `series` must outlive the
  /// log. Throws InputError for a file that cannot take the games.
  GameLog(const Series& series, OutputFile file);

  /// Both throw std::runtime_error when the file cannot be written, and leave it as it was.
  void add(const SeriesGame& game);
  /// Puts a save's new games in the order of their numbers, so that a seed gives one file.
  void close();

 private:
  /// The text of the file around its next game.
  struct Layout {
    std::string head;
    std::string tail;
    std::string line_end = "\n";
    std::size_t games = 0;
    std::uintmax_t file_size = 0;  // when it was read
  };

  void read_layout();
  void read_games(std::string bytes);
  std::string text_of(const SeriesGame& game) const;
  std::string separator() const;
  /// The new games of a save, and the text that follows them.
  std::string ending_of_save() const;

  const Series* series_;
  OutputFile file_;
  bool pgn_;
  Layout layout_;
  bool started_ = false;
  std::vector<std::pair<int, std::string>> entries_;  // of a save: each game's number and text
};

}  // namespace ply::cli
