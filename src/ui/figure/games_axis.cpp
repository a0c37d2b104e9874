#include "ui/figure/games_axis.hpp"

#include <array>
#include <cmath>

#include "engine/tween.hpp"

namespace ply::ui {

float decades_of(std::int64_t games) { return std::log10(static_cast<float>(games) + 1); }

void draw_games_axis(Surface& surface, Rect area, float first, float last) {
  constexpr TextStyle kTick{.size = 10.5f, .colour = palette::kDimText, .align = Align::Centre};
  constexpr std::array kNames{"10", "100", "1k", "10k", "100k", "1M", "10M", "100M", "1G"};
  surface.text("0", area.at(0, 1) + Vec2{0, 12}, kTick);
  for (float power = 0; const char* name : kNames) {
    if (++power > last + 0.01f) break;
    if (power < first) continue;
    const Vec2 top = area.at((power - first) / (last - first), 0);
    surface.fill({top.x, top.y, 1, area.h}, palette::kLine.faded(0.4f), 0);
    surface.text(name, {top.x, area.bottom() + 12}, kTick);
  }
}

void draw_dashes(Surface& surface, std::span<const Vec2> points, Colour colour) {
  constexpr float kDash = 4;
  float travelled = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const float span = length(points[i] - points[i - 1]);
    for (float from = -std::fmod(travelled, 2 * kDash); from < span;) {
      const auto at = [&](float along) {
        return mix(points[i - 1], points[i], engine::progress(along, 0, span));
      };
      if (from + kDash > 0) surface.polyline(std::array{at(from), at(from + kDash)}, 1.25f, colour);
      from += 2 * kDash;
    }
    travelled += span;
  }
}

}  // namespace ply::ui
