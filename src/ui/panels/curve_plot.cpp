#include "ui/panels/curve_plot.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using learn::Curve;
using learn::CurvePoint;
using learn::Ending;

constexpr learn::PerEnding<Colour> kEndingColours{
    {palette::kGood, palette::kAccent, palette::kBad, Colour::hex(0xc58cff)}};

/// 0 games lie at 0, 10 games near 1, 100 near 2, and so on.
float decades_of(std::int64_t games) { return std::log10(static_cast<float>(games) + 1); }
float decades_of(const Curve& curve) { return curve.empty() ? 0 : decades_of(curve.back().games); }

/// Each line has a shape of its own too, so that none depends on its colour.
void draw_marker(Canvas canvas, Ending ending, Vec2 at) {
  const Colour colour = kEndingColours[ending];
  switch (ending) {
    case Ending::Win:
      canvas.polygon(std::array{at + Vec2{0, -5}, at + Vec2{5, 4}, at + Vec2{-5, 4}}, colour);
      break;
    case Ending::Draw: canvas.circle(at, 4, colour); break;
    case Ending::Loss:
      canvas.polygon(std::array{at + Vec2{0, 5}, at + Vec2{-5, -4}, at + Vec2{5, -4}}, colour);
      break;
    case Ending::Illegal: canvas.fill(Rect::around(at, {7, 7}), colour, 1); break;
  }
}

std::string share_text(const CurvePoint& point, Ending ending) {
  const double percent = point.percent(ending);
  const bool near_an_end = (percent > 0 && percent < 10) || (percent > 99 && percent < 100);
  return fmt::format("{:.{}f}%", percent, near_an_end ? 1 : 0);
}

struct CurveAxes {
  Rect area;
  float decades = 2;

  Vec2 place(const CurvePoint& point, Ending ending) const {
    return area.at(decades_of(point.games) / decades,
                   1 - static_cast<float>(point.percent(ending)) / 100);
  }

  const CurvePoint* nearest(const Curve& curve, float x) const {
    if (curve.empty()) return nullptr;
    return &*std::ranges::min_element(curve, {}, [&](const CurvePoint& point) {
      return std::abs(place(point, Ending::Win).x - x);
    });
  }

  void draw_grid(Canvas canvas) const {
    TextStyle tick{.size = 10.5f, .colour = palette::kDimText, .align = Align::Right};
    for (const int percent : {0, 50, 100}) {
      const Vec2 left = area.at(0, 1 - static_cast<float>(percent) / 100);
      canvas.fill({left.x, left.y, area.w, 1}, palette::kLine.faded(percent == 0 ? 1 : 0.6f));
      canvas.text(std::to_string(percent), left - Vec2{7, 0}, tick);
    }
    tick.align = Align::Centre;
    canvas.text("0", area.at(0, 1) + Vec2{0, 12}, tick);
    constexpr std::array kNames{"10", "100", "1k", "10k", "100k", "1M", "10M", "100M", "1G"};
    for (float power = 1; const char* name : kNames) {
      if (power > decades + 0.01f) break;
      const Vec2 top = area.at(power++ / decades, 0);
      canvas.fill({top.x, top.y, 1, area.h}, palette::kLine.faded(0.4f));
      canvas.text(name, {top.x, area.bottom() + 12}, tick);
    }
  }

  /// As far as `reach` decades. The points of each line are returned through `draw`.
  template <class Draw>
  void trace(const Curve& curve, float reach, Draw draw) const {
    const float last_x = area.at(reach / decades, 0).x;
    for (const Ending ending : learn::kEndings) {
      std::vector<Vec2> points;
      for (const CurvePoint& point : curve) {
        const Vec2 next = place(point, ending);
        if (!points.empty() && next.x > last_x) {
          const Vec2 from = points.back();
          points.push_back(mix(from, next, engine::progress(last_x, from.x, next.x - from.x)));
          break;
        }
        points.push_back(next);
      }
      if (!points.empty()) draw(ending, points);
    }
  }
};

void draw_dashes(Canvas canvas, std::span<const Vec2> points, Colour colour) {
  constexpr float kDash = 4;
  float travelled = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const float span = length(points[i] - points[i - 1]);
    for (float from = -std::fmod(travelled, 2 * kDash); from < span;) {
      const auto at = [&](float along) {
        return mix(points[i - 1], points[i], engine::progress(along, 0, span));
      };
      if (from + kDash > 0) canvas.polyline(std::array{at(from), at(from + kDash)}, 1.25f, colour);
      from += 2 * kDash;
    }
    travelled += span;
  }
}

void draw_key(Rect rect, const CurvePoint* point, const CurvePoint* pinned) {
  for (const Ending ending : learn::kEndings) {
    Rect cell = rect.column(static_cast<int>(ending), 4, 4);
    Rect heading = cell.cut_top(16);
    draw_marker(engine::window_canvas(), ending, heading.cut_left(10, 5).centre());
    label(heading, learn::heading_of(ending), theme::kCaption);
    label(cell.cut_top(22), point ? share_text(*point, ending) : "–",
          {.size = 17, .face = Face::Bold, .colour = kEndingColours[ending]});
    if (pinned) label(cell, "was " + share_text(*pinned, ending), {11, {}, palette::kDimText});
  }
}

}  // namespace

void curve_plot(std::string_view name, Rect rect, const Curve& curve, const Curve& pinned) {
  WidgetMemory& memory = remember(name, rect);
  const Rect key = rect.cut_top(pinned.empty() ? 38 : 52, 12);
  rect.cut_bottom(18);
  rect.cut_left(26);
  rect.cut_right(12);

  // A run takes a moment, so its curve is let out slowly enough to be seen growing.
  const float goal = decades_of(curve);
  if (memory.appearing || goal < memory.motion.value()) {
    memory.motion = engine::Tween(goal, 0.9f, engine::ease::out);
  }
  const float reach = memory.glide(goal);
  const CurveAxes axes{rect, std::max({2.0f, reach, decades_of(pinned)})};

  Canvas canvas = engine::window_canvas();
  axes.draw_grid(canvas);
  axes.trace(pinned, axes.decades, [&](Ending ending, std::span<const Vec2> points) {
    draw_dashes(canvas, points, kEndingColours[ending].faded(0.6f));
  });
  axes.trace(curve, reach, [&](Ending ending, std::span<const Vec2> points) {
    if (points.size() > 1) canvas.polyline(points, 2, kEndingColours[ending]);
    draw_marker(canvas, ending, points.back());
  });

  const bool hovered = !curve.empty() && pointer_in(rect.inset(-6));
  const float x = hovered ? engine::frame_input().pointer.x : rect.right();
  const CurvePoint* point = axes.nearest(curve, hovered ? x : rect.at(reach / axes.decades, 0).x);
  draw_key(key, point, axes.nearest(pinned, x));
  if (!hovered) return;
  const float at = axes.place(*point, Ending::Win).x;
  canvas.fill({at, rect.y, 1, rect.h}, palette::kDimText);
  read_out({at, rect.bottom() + 38}, fmt::format("After {} games", with_commas(point->games)));
}

}  // namespace ply::ui
