#include "games/tictactoe/view/mark.hpp"

#include <numbers>

#include "engine/tween.hpp"

namespace ply::tictactoe {
namespace {

using engine::Canvas;
using engine::Colour;
using engine::Rect;
using engine::Vec2;

// The proportions of the art, as fractions of a cell.
constexpr float kTubeWidth = 0.09f;
constexpr float kCoreWidth = 0.03f;
constexpr float kNoughtRadius = 0.24f;
constexpr float kCrossNear = 0.29f;
constexpr float kCrossFar = 1 - kCrossNear;

std::string_view tube_of(Side side) {
  return side == Side::First ? "art/tictactoe/cross.svg" : "art/tictactoe/nought.svg";
}

// Each `trace_` function returns where the pen is.

Vec2 trace_cross(Canvas canvas, Rect cell, float traced, float width, Colour colour) {
  const auto stroke = [&](float from_x, float to_x, float share) {
    const Vec2 start = cell.at(from_x, kCrossNear);
    const Vec2 pen = engine::mix(start, cell.at(to_x, kCrossFar), engine::ease::in_out(share));
    canvas.line(start, pen, cell.w * width, colour);
    return pen;
  };
  const Vec2 pen = stroke(kCrossNear, kCrossFar, engine::progress(traced, 0, 0.5f));
  return traced < 0.5f ? pen : stroke(kCrossFar, kCrossNear, engine::progress(traced, 0.5f, 0.5f));
}

Vec2 trace_nought(Canvas canvas, Rect cell, float traced, float width, Colour colour) {
  constexpr float kTop = -std::numbers::pi_v<float> / 2;
  const float sweep = 2 * std::numbers::pi_v<float> * engine::ease::in_out(traced);
  const float radius = cell.w * kNoughtRadius;
  canvas.arc(cell.centre(), radius, kTop, sweep, cell.w * width, colour);
  return cell.centre() + engine::direction(kTop + sweep) * radius;
}

}  // namespace

Colour colour_of(Side side) {
  return side == Side::First ? engine::palette::kFirst : engine::palette::kSecond;
}

void draw_unlit_mark(Canvas canvas, Side side, Rect cell) {
  // Tinting takes the white out of the core, which would look grey when faint.
  canvas.image(tube_of(side), cell, {.tint = colour_of(side)});
}

void draw_mark(Canvas canvas, Side side, Rect cell, float traced) {
  const bool cross = side == Side::First;
  canvas.faded(traced * traced * traced)
      .image(cross ? "art/tictactoe/cross_glow.svg" : "art/tictactoe/nought_glow.svg", cell);
  if (traced >= 1) {
    canvas.image(tube_of(side), cell);
    return;
  }
  const auto trace = cross ? trace_cross : trace_nought;
  const Colour colour = colour_of(side);
  const Vec2 pen = trace(canvas, cell, traced, kTubeWidth, colour);
  trace(canvas, cell, traced, kCoreWidth, engine::mix(colour, engine::palette::kWhite, 0.8f));

  Canvas light = canvas.faded(1 - engine::progress(traced, 0.8f, 0.2f));
  light.glow(pen, cell.w * 0.22f, colour.faded(0.6f));
  light.glow(pen, cell.w * 0.08f, engine::palette::kWhite);
}

}  // namespace ply::tictactoe
