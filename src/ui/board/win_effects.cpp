#include "ui/board/win_effects.hpp"

#include "engine/tween.hpp"

#include <numbers>

namespace ply::ui {
namespace {

constexpr float kLastSparkOut = WinningLine::kSweep + Sparks::kLifetime;

/// Multiples of an irrational number scatter over [0, 1) without clumps, and need no generator.
float scatter(int index, float irrational) {
  const float multiple = static_cast<float>(index) * irrational;
  return multiple - std::floor(multiple);
}

}  // namespace

WinningLine::WinningLine(Cell from, Cell to, const Style& style, float delay)
    : from_(Grid::in_cells(from)), to_(Grid::in_cells(to)), style_(style), age_(-delay) {
  const Vec2 overhang = (to_ - from_) * (style.overhang / engine::length(to_ - from_));
  from_ = from_ - overhang;
  to_ = to_ + overhang;
}

void WinningLine::advance(float dt) { age_ = std::min(age_ + dt, kLastSparkOut); }

bool WinningLine::moving() const { return age_ < kLastSparkOut; }

float WinningLine::reach() const { return engine::ease::in_out(engine::progress(age_, 0, kSweep)); }

void WinningLine::draw(Canvas canvas, const Grid& grid) const {
  if (age_ <= 0) return;
  const Vec2 tail = grid.point(from_);
  const Vec2 head = grid.point(engine::mix(from_, to_, reach()));
  const float width = grid.pitch() * style_.width;

  // Overlapping spots of light blur into a halo.
  const Vec2 span = grid.point(to_) - tail;
  const int spots = static_cast<int>(engine::length(to_ - from_) / (style_.width * 1.6f));
  for (int spot = 0; spot <= spots; ++spot) {
    const float along = static_cast<float>(spot) / static_cast<float>(spots);
    if (along <= reach()) canvas.glow(tail + span * along, width * 4, style_.colour.faded(0.4f));
  }
  {
    // Uncovering the whole beam bit by bit needs one texture; a growing one would need many.
    const Vec2 lit{std::abs(head.x - tail.x), std::abs(head.y - tail.y)};
    const engine::Clip clip(canvas, Rect::around((tail + head) / 2, lit).inset(-width));
    canvas.line(tail, tail + span, width, palette::kWhite);
  }

  const float flash = 1 - engine::progress(age_, kSweep, 0.25f);
  if (flash > 0) canvas.glow(head, width * 7, palette::kWhite.faded(flash));
  Sparks{.from = from_, .to = to_, .colour = style_.colour, .fuse = kSweep}.draw(canvas, grid,
                                                                                 age_);
}

void Sparks::draw(Canvas canvas, const Grid& grid, float age) const {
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
    const Colour heat = engine::mix(palette::kWhite, colour, index % 4 ? t * 4 : t);
    Canvas dying = canvas.faded(1 - t * t);
    dying.glow(at, radius * 4, colour.faded(0.6f));
    dying.circle(at, radius, heat);
  }
}

}  // namespace ply::ui
