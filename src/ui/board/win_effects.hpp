#pragma once

#include "engine/canvas.hpp"
#include "ui/board/grid.hpp"

namespace ply::ui {

/// A beam of light that runs through the cells that won a game, throwing sparks as it goes.
class WinningLine {
 public:
  struct Style {
    Colour colour;
    float overhang = 0;  ///< How far it runs past the centres of its end cells, in cells.
    float width = 0;     ///< In cells.
  };

  /// Seconds that the beam takes from end to end.
  static constexpr float kSweep = 0.35f;

  /// Lights up after `delay` seconds.
  WinningLine(Cell from, Cell to, const Style& style, float delay);

  void advance(float dt);
  bool moving() const;
  /// From 0 before it lights up to 1 once the beam has crossed.
  float reach() const;
  void draw(Canvas canvas, const Grid& grid) const;

 private:
  Vec2 from_;
  Vec2 to_;
  Style style_;
  float age_;
};

/// A burst of particles, lit one after another along a stretch of a grid. It keeps no state, so it
/// looks the same at any frame rate and size. Distances are in cells.
struct Sparks {
  /// Seconds after which the longest-lived spark has gone out.
  static constexpr float kLifetime = 1.1f;

  Vec2 from;
  Vec2 to;
  Colour colour;
  float fuse = 0;  ///< Seconds between the first spark and the last.
  int count = 80;

  /// As it looks `age` seconds after the first spark.
  void draw(Canvas canvas, const Grid& grid, float age) const;
};

}  // namespace ply::ui
