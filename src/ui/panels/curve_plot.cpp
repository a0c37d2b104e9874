#include "ui/panels/curve_plot.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/figure/games_axis.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using learn::Curve;
using learn::CurvePoint;
using learn::Ending;

constexpr learn::PerEnding<Colour> kEndingColours{
    {palette::kGood, palette::kAccent, palette::kBad, Colour::hex(0xc58cff)}};

float reach_of(const Curve& curve) { return curve.empty() ? 0 : decades_of(curve.back().games); }

/// Each line has a shape of its own too, so that none depends on its colour.
void draw_marker(Surface& surface, Ending ending, Vec2 at) {
  const Colour colour = kEndingColours[ending];
  switch (ending) {
    case Ending::Win:
      surface.polygon(std::array{at + Vec2{0, -5}, at + Vec2{5, 4}, at + Vec2{-5, 4}}, colour);
      break;
    case Ending::Draw: surface.circle(at, 4, colour); break;
    case Ending::Loss:
      surface.polygon(std::array{at + Vec2{0, 5}, at + Vec2{-5, -4}, at + Vec2{5, -4}}, colour);
      break;
    case Ending::Illegal: surface.fill(Rect::around(at, {7, 7}), colour, 1); break;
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

  void draw_grid(Surface& surface) const {
    const TextStyle tick{.size = 10.5f, .colour = palette::kDimText, .align = Align::Right};
    for (const int percent : {0, 50, 100}) {
      const Vec2 left = area.at(0, 1 - static_cast<float>(percent) / 100);
      surface.fill({left.x, left.y, area.w, 1}, palette::kLine.faded(percent == 0 ? 1 : 0.6f), 0);
      surface.text(std::to_string(percent), left - Vec2{7, 0}, tick);
    }
    draw_games_axis(surface, area, 0, decades);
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

void draw_curves(Surface& surface, const CurveAxes& axes, const Curve& curve, float reach,
                 const Curve& pinned) {
  axes.draw_grid(surface);
  axes.trace(pinned, axes.decades, [&](Ending ending, std::span<const Vec2> points) {
    draw_dashes(surface, points, kEndingColours[ending].faded(0.6f));
  });
  axes.trace(curve, reach, [&](Ending ending, std::span<const Vec2> points) {
    if (points.size() > 1) surface.polyline(points, 2, kEndingColours[ending]);
    draw_marker(surface, ending, points.back());
  });
}

void draw_key(Surface& surface, Rect rect, const CurvePoint* point, const CurvePoint* pinned) {
  for (const Ending ending : learn::kEndings) {
    const Vec2 corner = rect.column(static_cast<int>(ending), 4, 4).min();
    draw_marker(surface, ending, corner + Vec2{5, 8});
    surface.text(learn::heading_of(ending), corner + Vec2{15, 8}, theme::kCaption);
    surface.text(point ? share_text(*point, ending) : "–", corner + Vec2{0, 27},
                 {.size = 17, .face = Face::Bold, .colour = kEndingColours[ending]});
    if (!pinned) continue;
    surface.text("was " + share_text(*pinned, ending), corner + Vec2{0, 45},
                 {11, {}, palette::kDimText});
  }
}

const CurvePoint* last_of(const Curve& curve) { return curve.empty() ? nullptr : &curve.back(); }

}  // namespace

void curve_plot(std::string_view name, Rect rect, const Curve& curve, const Curve& pinned) {
  WidgetMemory& memory = remember(name, rect);
  const Rect key = rect.cut_top(pinned.empty() ? 38 : 52, 12);
  rect.cut_bottom(18);
  rect.cut_left(26);
  rect.cut_right(12);

  // A run takes a moment, so its curve is let out slowly enough to be seen growing.
  const float goal = reach_of(curve);
  if (memory.appearing || goal < memory.motion.value()) {
    memory.motion = engine::Tween(goal, 0.9f, engine::ease::out);
  }
  const float reach = memory.glide(goal);
  const CurveAxes axes{rect, std::max({2.0f, reach, reach_of(pinned)})};

  CanvasSurface surface(engine::window_canvas());
  draw_curves(surface, axes, curve, reach, pinned);

  const bool hovered = !curve.empty() && pointer_in(rect.inset(-6));
  const float x = hovered ? engine::frame_input().pointer.x : rect.right();
  const CurvePoint* point = axes.nearest(curve, hovered ? x : rect.at(reach / axes.decades, 0).x);
  draw_key(surface, key, point, axes.nearest(pinned, x));
  if (!hovered) return;
  const float at = axes.place(*point, Ending::Win).x;
  surface.fill({at, rect.y, 1, rect.h}, palette::kDimText, 0);
  read_out({at, rect.bottom() + 38}, fmt::format("After {} games", with_commas(point->games)));
}

Figure curve_figure(const Curve& curve, const Curve& pinned, const std::string& pinned_name,
                    const std::string& examiner) {
  const auto paint = [curve, pinned, pinned_name, examiner](Surface& surface, Rect rect) {
    rect = rect.inset(16, 12);
    Rect top = rect.cut_top(pinned.empty() ? 38 : 52, 14);
    draw_key(surface, top.cut_right(340), last_of(curve), last_of(pinned));
    surface.text("Exams against " + examiner, top.min() + Vec2{0, 8}, theme::kStrong);
    surface.text("Results per 100 games", top.min() + Vec2{0, 27}, theme::kCaption);
    if (!pinned.empty()) {
      surface.text("Dashed: " + pinned_name, rect.cut_bottom(16).at(0, 0.5f),
                   {11, {}, palette::kDimText});
    }
    surface.text("Games of training", rect.cut_bottom(18, 22).centre(), theme::kCaption.centred());
    rect.cut_left(26);
    rect.cut_right(12);
    const CurveAxes axes{rect, std::max({2.0f, reach_of(curve), reach_of(pinned)})};
    draw_curves(surface, axes, curve, axes.decades, pinned);
  };
  return {.paint = paint};
}

}  // namespace ply::ui
