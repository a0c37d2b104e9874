#pragma once

#include <cstdint>
#include <span>

#include "ui/figure/surface.hpp"

// What the charts of learning share.
namespace ply::ui {

/// 0 games lie at 0, 10 games near 1, 100 near 2, and so on.
float decades_of(std::int64_t games);

/// A line and a label at each power of ten across `area`, which runs between two counts of decades.
void draw_games_axis(Surface& surface, Rect area, float first, float last);

void draw_dashes(Surface& surface, std::span<const Vec2> points, Colour colour);

}  // namespace ply::ui
