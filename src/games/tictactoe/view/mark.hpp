#pragma once

#include "engine/canvas.hpp"
#include "rules/side.hpp"

namespace ply::tictactoe {

engine::Colour colour_of(Side side);

/// A side's cross or nought as a neon tube that is switched off.
void draw_unlit_mark(engine::Canvas canvas, Side side, engine::Rect cell);

/// A side's mark as a glowing tube. `traced` is how much of it the pen has drawn, from 0 to 1.
void draw_mark(engine::Canvas canvas, Side side, engine::Rect cell, float traced = 1);

}  // namespace ply::tictactoe
