#pragma once

#include "core/notices.hpp"
#include "engine/geometry.hpp"
#include "engine/tween.hpp"
#include "ui/controls.hpp"
#include "ui/screens/demo.hpp"
#include "ui/screens/move_entry.hpp"
#include "ui/screens/move_history.hpp"
#include "ui/screens/seat_card.hpp"
#include "ui/screens/stepper.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// Where the parts of the play screen go.
///
///     header                       | overlay
///     far seat   | board           |
///     moves      |                 |
///     graph      | status          |
///     near seat  | controls        |
///
/// In a tall window the seats, the moves and the graph go below the board, which is then wider.
struct PlayLayout {
  /// `overlay_shown` runs from 0 to 1 as the overlay slides in. `seat_extra` adds to the height of
  /// each seat.
  PlayLayout(Rect window, float board_aspect, float overlay_shown, float seat_extra);

  Rect header;
  Rect overlay;
  Rect board;
  Rect status;
  Rect controls;
  Rect far_seat;
  Rect near_seat;
  Rect moves;
  Rect graph;

 private:
  void place_below(Rect rest, float seat_height, float gap);
};

/// A game with everything around its board: seats, moves, graph, status and controls.
class PlayScreen {
 public:
  /// `demo` is null outside the demo.
  void draw(SessionView& view, Demo* demo, const PlayLayout& layout, CommandButtons& buttons,
            Notices& notices);
  MoveEntry& move_entry() { return move_entry_; }
  Stepper& stepper() { return stepper_; }

 private:
  void draw_rail(SessionView& view, Demo* demo, const PlayLayout& layout, CommandButtons& buttons,
                 Notices& notices);
  void draw_status(const SessionView& view, Rect bar, CommandButtons& buttons);

  PerSide<SeatCard> seats_;
  MoveHistory moves_;
  MoveEntry move_entry_;
  Stepper stepper_;
  engine::Tween banner_{0, 0.35f};
};

/// Carries out a command that concerns one game, and ignores any other.
void obey(SessionView& view, Command command);

}  // namespace ply::ui
