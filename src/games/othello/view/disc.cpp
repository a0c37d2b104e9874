#include "games/othello/view/disc.hpp"

#include <cmath>
#include <numbers>

#include "engine/tween.hpp"

namespace ply::othello {

using engine::Rect;
using engine::Vec2;

std::string_view art_of(Side side) {
  return side == Side::First ? "art/othello/disc_black.svg" : "art/othello/disc_white.svg";
}

void Disc::become(std::optional<Side> side, float delay, bool tumbles) {
  if (side == to_) return;
  from_ = to_;
  to_ = side;
  age_ = -delay;
  tumbles_ = tumbles;
}

float Disc::done() const { return engine::progress(age_, 0, duration()); }

Disc::Pose Disc::pose() const {
  if (!moving()) return {.opacity = to_ ? 1.0f : 0.0f};
  if (turning()) {
    const float angle = std::numbers::pi_v<float> * engine::ease::in_out(done());
    return {.height = std::sin(angle), .angle = angle};
  }
  const float down = to_ ? done() : 1 - done();
  return {.height = 1 - engine::ease::in(down), .opacity = engine::ease::out(down)};
}

Vec2 Disc::squeezed(float width) const { return tumbles_ ? Vec2{1, width} : Vec2{width, 1}; }

void Disc::draw_shadow(engine::Canvas canvas, Rect square) const {
  const auto [height, opacity, angle] = pose();
  if (opacity == 0) return;
  const Vec2 offset = Vec2{0.015f + 0.05f * height, 0.045f + 0.09f * height} * square.w;
  canvas.faded(opacity * (1 - 0.4f * height))
      .image("art/othello/disc_shadow.svg",
             Rect::around(square.centre() + offset, square.size() * (kDiscSize * 1.12f)),
             {.squeeze = squeezed(0.3f + 0.7f * std::abs(std::cos(angle)))});
}

void Disc::draw(engine::Canvas canvas, Rect square) const {
  const auto [height, opacity, angle] = pose();
  if (opacity == 0) return;
  const Rect rect =
      Rect::around(square.centre() - Vec2{0, 0.07f * height * square.w}, square.size() * kDiscSize);
  const float zoom = 1 + 0.22f * height;
  if (angle == 0 || !turning()) {
    canvas.faded(opacity).image(art_of(from_ && (moving() || !to_) ? *from_ : *to_), rect,
                                {.zoom = zoom});
    return;
  }
  // Seen on edge, it is a stack of slices from the hidden face to the one that shows.
  constexpr int kSlices = 6;
  const Side front = *showing();
  const float thickness = 0.13f * square.w * height * (front == from_ ? 1.0f : -1.0f);
  const Vec2 squeeze = squeezed(std::max(std::abs(std::cos(angle)), 0.06f));
  for (int slice = 0; slice < kSlices; ++slice) {
    const float shift = thickness * (static_cast<float>(slice) / (kSlices - 1) - 0.5f);
    const bool face = slice == kSlices - 1;
    canvas.image(art_of(slice < kSlices / 2 ? opponent(front) : front),
                 rect.moved(tumbles_ ? Vec2{0, shift} : Vec2{shift, 0}),
                 {face ? engine::palette::kWhite : engine::Colour::hex(0xc4c9dc), zoom, squeeze});
  }
}

}  // namespace ply::othello
