#pragma once

#include "engine/geometry.hpp"

namespace ply::ui {

/// Where the parts of the play screen go.
///
///     header                       | overlay
///     far seat   | board           |
///     moves      |                 |
///     graph      | status          |
///     near seat  | controls        |
struct PlayLayout {
  /// `overlay_shown` runs from 0 to 1 as the overlay slides in. `seat_extra` adds to the height of
  /// each seat.
  PlayLayout(engine::Rect window, float board_aspect, float overlay_shown, float seat_extra);

  engine::Rect header;
  engine::Rect overlay;
  engine::Rect board;
  engine::Rect status;
  engine::Rect controls;
  engine::Rect far_seat;
  engine::Rect near_seat;
  engine::Rect moves;
  engine::Rect graph;
};

}  // namespace ply::ui
