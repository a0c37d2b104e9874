#include "ui/board/winning_line.hpp"

#include "engine/tween.hpp"
#include "ui/board/sparks.hpp"

namespace ply::ui {
namespace {

constexpr float kLastSparkOut = WinningLine::kSweep + Sparks::kLifetime;

}  // namespace

WinningLine::WinningLine(Cell from, Cell to, const Style& style, float delay)
    : from_(Grid::in_cells(from)), to_(Grid::in_cells(to)), style_(style), age_(-delay) {
  const engine::Vec2 overhang = (to_ - from_) * (style.overhang / engine::length(to_ - from_));
  from_ = from_ - overhang;
  to_ = to_ + overhang;
}

void WinningLine::advance(float dt) { age_ = std::min(age_ + dt, kLastSparkOut); }

bool WinningLine::moving() const { return age_ < kLastSparkOut; }

float WinningLine::reach() const { return engine::ease::in_out(engine::progress(age_, 0, kSweep)); }

void WinningLine::draw(engine::Canvas canvas, const Grid& grid) const {
  if (age_ <= 0) return;
  const engine::Vec2 tail = grid.point(from_);
  const engine::Vec2 head = grid.point(engine::mix(from_, to_, reach()));
  const float width = grid.pitch() * style_.width;

  // Overlapping spots of light blur into a halo.
  const engine::Vec2 span = grid.point(to_) - tail;
  const int spots = static_cast<int>(engine::length(to_ - from_) / (style_.width * 1.6f));
  for (int spot = 0; spot <= spots; ++spot) {
    const float along = static_cast<float>(spot) / static_cast<float>(spots);
    if (along <= reach()) canvas.glow(tail + span * along, width * 4, style_.colour.faded(0.4f));
  }
  {
    // Uncovering the whole beam bit by bit needs one texture; a growing one would need many.
    const engine::Vec2 lit{std::abs(head.x - tail.x), std::abs(head.y - tail.y)};
    const engine::Clip clip(canvas, engine::Rect::around((tail + head) / 2, lit).inset(-width));
    canvas.line(tail, tail + span, width, engine::palette::kWhite);
  }

  const float flash = 1 - engine::progress(age_, kSweep, 0.25f);
  if (flash > 0) canvas.glow(head, width * 7, engine::palette::kWhite.faded(flash));
  Sparks{.from = from_, .to = to_, .colour = style_.colour, .fuse = kSweep}.draw(canvas, grid,
                                                                                 age_);
}

}  // namespace ply::ui
