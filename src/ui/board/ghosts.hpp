#pragma once

#include <cstddef>

#include "engine/canvas.hpp"

// What the boards draw of moves that have not been played.
namespace ply::ui {

/// A move's place in the expected line, counted from 0, on a round badge.
void draw_step_number(engine::Canvas canvas, std::size_t step, engine::Vec2 centre, float radius,
                      engine::Colour face, engine::Colour ink);

/// Its tip is at `to`.
void draw_arrow(engine::Canvas canvas, engine::Vec2 from, engine::Vec2 to, float thickness,
                engine::Colour colour);

}  // namespace ply::ui
