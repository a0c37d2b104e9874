#pragma once

#include "analysis/shape.hpp"
#include "engine/canvas.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// An arrow between the middles of two cells, to be drawn behind the pieces.
struct Arrow {
  Rect from;
  Rect to;
  float thickness = 0;    ///< In cells.
  bool at_piece = false;  ///< It stops short, so that its head shows beside the piece.

  /// From the line between the two middles.
  float distance_to(Vec2 point) const;
  void draw(Canvas canvas, Colour colour) const;
};

/// Darker than the palette's where `on_light`, to stand out on a chess board.
Colour colour_of(analysis::Shape::Tone tone, bool on_light);

}  // namespace ply::ui
