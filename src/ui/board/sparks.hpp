#pragma once

#include "engine/canvas.hpp"
#include "ui/board/grid.hpp"

namespace ply::ui {

/// A burst of particles, lit one after another along a stretch of a grid. It keeps no state, so it
/// looks the same at any frame rate and size. Distances are in cells.
struct Sparks {
  /// Seconds after which the longest-lived spark has gone out.
  static constexpr float kLifetime = 1.1f;

  engine::Vec2 from;
  engine::Vec2 to;
  engine::Colour colour;
  float fuse = 0;  ///< Seconds between the first spark and the last.
  int count = 80;

  /// As it looks `age` seconds after the first spark.
  void draw(engine::Canvas canvas, const Grid& grid, float age) const;
};

}  // namespace ply::ui
