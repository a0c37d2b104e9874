#include "ui/board/arrows.hpp"

#include <array>

namespace ply::ui {

float Arrow::distance_to(Vec2 point) const {
  const Vec2 span = to.centre() - from.centre();
  const float along = dot(point - from.centre(), span) / std::max(1.0f, dot(span, span));
  return length(from.centre() + span * std::clamp(along, 0.0f, 1.0f) - point);
}

void Arrow::draw(Canvas canvas, Colour colour) const {
  const float span = length(to.centre() - from.centre());
  if (span == 0) return;
  const Vec2 along = (to.centre() - from.centre()) / span;
  const Vec2 tail = from.centre() + along * (from.w * 0.26f);
  const Vec2 tip = to.centre() - along * (at_piece ? to.w * 0.3f : 0);
  const float width = from.w * thickness;
  const float head = std::min(std::max(width * 2.2f, from.w * 0.22f), length(tip - tail) * 0.75f);
  const Vec2 neck = tip - along * head;
  const Vec2 right{-along.y, along.x};
  const Vec2 side = right * (width / 2);
  const Vec2 barb = right * std::max(head * 0.62f, width);
  canvas.polygon(std::array{tail - side, neck - side, neck + side, tail + side}, colour);
  canvas.polygon(std::array{neck - barb, tip, neck + barb}, colour);
}

Colour colour_of(analysis::Shape::Tone tone, bool on_light) {
  switch (tone) {
    case analysis::Shape::Tone::Good:
      return on_light ? Colour::hex(0x089663) : Colour::hex(0xb4ffd2);
    case analysis::Shape::Tone::Bad: return on_light ? Colour::hex(0xe0352f) : palette::kBad;
    case analysis::Shape::Tone::Note: break;
  }
  return on_light ? Colour::hex(0x1f3fc4) : palette::kAccent;
}

}  // namespace ply::ui
