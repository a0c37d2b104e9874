#pragma once

#include "engine/canvas.hpp"
#include "ui/board/grid.hpp"

namespace ply::ui {

/// A beam of light that runs through the cells that won a game, throwing sparks as it goes.
class WinningLine {
 public:
  struct Style {
    engine::Colour colour;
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
  void draw(engine::Canvas canvas, const Grid& grid) const;

 private:
  engine::Vec2 from_;
  engine::Vec2 to_;
  Style style_;
  float age_;
};

}  // namespace ply::ui
