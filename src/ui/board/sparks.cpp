#include "ui/board/sparks.hpp"

#include <numbers>

#include "engine/tween.hpp"

namespace ply::ui {
namespace {

using engine::Vec2;

/// Multiples of an irrational number scatter over [0, 1) without clumps, and need no generator.
float scatter(int index, float irrational) {
  const float multiple = static_cast<float>(index) * irrational;
  return multiple - std::floor(multiple);
}

}  // namespace

void Sparks::draw(engine::Canvas canvas, const Grid& grid, float age) const {
  // Sized by the board, not the cell, so that a burst is as grand on 3 columns as on 8.
  const float unit = grid.bounds.w / 100;
  for (int index = 0; index < count; ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(count);
    const float life =
        kLifetime * engine::mix(0.5f, 1.0f, scatter(index, std::numbers::egamma_v<float>));
    const float t = engine::progress(age, along * fuse, life);
    if (t == 0 || t == 1) continue;

    const float angle = 2 * std::numbers::pi_v<float> * scatter(index, std::numbers::phi_v<float>);
    const float range = unit * engine::mix(5, 24, scatter(index, std::numbers::sqrt2_v<float>));
    const Vec2 flight = engine::direction(angle) * (range * engine::ease::out(t));
    const Vec2 fall{0, unit * 9 * t * t};
    const Vec2 at = grid.point(engine::mix(from, to, along)) + flight + fall;

    const float radius = unit * (0.4f + 0.2f * static_cast<float>(index % 3));
    const engine::Colour heat = engine::mix(engine::palette::kWhite, colour, index % 4 ? t * 4 : t);
    engine::Canvas dying = canvas.faded(1 - t * t);
    dying.glow(at, radius * 4, colour.faded(0.6f));
    dying.circle(at, radius, heat);
  }
}

}  // namespace ply::ui
