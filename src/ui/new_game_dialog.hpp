#pragma once

#include <optional>
#include <vector>

#include "ui/station.hpp"

namespace ply::ui {

/// Asks for a side, a level and a clock, then starts a game on a station.
class NewGameDialog {
 public:
  /// Starts from the station's present seats.
  explicit NewGameDialog(Station& station);

  /// Returns whether it stays open.
  bool draw(engine::Rect window, float shown);
  bool started() const { return started_; }

 private:
  /// The human takes the first side, the second, or both.
  enum class Seating : std::uint8_t { First, Second, Both };

  void read_keys(engine::Key key);
  void draw_seating(Seating seating, engine::Rect card);
  void draw_levels(engine::Rect row);
  void draw_clocks(engine::Rect row);
  /// From 1, or 0 for an opponent that is not a level.
  int level() const;
  void set_level(int level);
  void start();

  Station* station_;
  Seating seating_ = Seating::First;
  PlayerSpec opponent_;
  int top_level_;
  std::vector<std::optional<TimeControl>> clocks_;
  std::size_t clock_ = 0;
  bool started_ = false;
};

}  // namespace ply::ui
