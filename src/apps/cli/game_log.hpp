#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "arena/tournament.hpp"
#include "terminal/output_file.hpp"

namespace ply::cli {

/// The file that `--out` adds a match's or a tournament's games to. It is a whole file of games
/// after each game, and is left alone until there is one. Several may add to one file at once.
/// A save has the games in the order of their numbers, so that a seed gives one file.
class GameLog {
 public:
  /// A file with games keeps its format, and any other goes by its name. `tournament` must outlive
  /// the log. Throws InputError for a file that cannot take the games.
  GameLog(const Tournament& tournament, OutputFile file);

  /// Both throw std::runtime_error when the file cannot be written, and leave it as it was.
  void add(const SeriesGame& game);
  /// Ends a save that goes to a stream.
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
  void add_to_file(const SeriesGame& game);
  /// Puts a save's new game before those that overtook it. False if none did, or they have moved.
  bool insert_in_order(int number, const std::string& text);
  /// Forgets the games before `number`, once a stream has been sent them.
  void settle(int number);

  const Tournament* tournament_;
  OutputFile file_;
  bool pgn_;
  Layout layout_;
  bool started_ = false;
  std::map<int, std::string> unsettled_;  // a save's games that overtook one still under way
};

}  // namespace ply::cli
