#pragma once

#include <optional>

#include "engine/tween.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// Asks for a side, a level or a rating, a clock and any variant, then starts a game.
class NewGameDialog {
 public:
  /// Who is chosen to begin with.
  enum class Opponent : std::uint8_t { Present, NextLevel };

  /// Starts from the present seats of a session that has a ladder.
  NewGameDialog(SessionView& view, Opponent opponent);

  /// Returns whether it stays open.
  bool draw(engine::Rect window, float shown);
  bool started() const { return started_; }

 private:
  /// The human takes the first side, the second, either by lot, or both.
  enum class Seating : std::uint8_t { First, Second, Random, Both };

  void read_keys(engine::Key key);
  void draw_seating(Seating seating, engine::Rect card);
  void draw_opponents(engine::Rect area);
  void draw_rating(engine::Rect row);
  void draw_clock_fields(engine::Rect row);
  void draw_clocks(engine::Rect row);
  void set_rating(int elo);
  void draw_variants(engine::Rect row);
  Position start_position() const;
  void set_level(int level);
  void choose(PlayerSpec opponent);
  void start();

  SessionView* view_;
  Seating seating_ = Seating::First;
  PlayerSpec opponent_;
  std::optional<TimeControl> clock_;
  bool clock_refused_ = false;
  const Variant* variant_;           // null for the usual rules
  std::optional<int> start_number_;  // none for a random start
  bool number_refused_ = false;
  engine::Tween rise_{0, 0.45f};
  bool started_ = false;
};

}  // namespace ply::ui
