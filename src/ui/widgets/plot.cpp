#include "ui/widgets/plot.hpp"

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

class PlotPainter {
 public:
  PlotPainter(std::string_view name, Rect rect, const Plot& plot) : plot_(plot), area_(rect) {
    ticks_ = area_.cut_bottom(14, 3);
    area_.cut_top(4);
    for (const PlotPoint& point : plot.points) {
      low_ = std::min(low_, height_of(point));
      high_ = std::max(high_, height_of(point));
    }
    if (high_ == low_) high_ = 1;
    // Slots glide narrower as points arrive, and a few points do not make fat bars.
    constexpr std::size_t kFewestSlots = 8;
    const auto slots = static_cast<float>(std::max(plot.points.size(), kFewestSlots));
    pitch_ = area_.w / remember(name, rect).glide(slots);
  }

  void draw_axis() const {
    constexpr TextStyle kTick{.size = 10.5f, .colour = palette::kDimText, .align = Align::Centre};
    Canvas canvas = engine::window_canvas();
    canvas.fill({area_.x, baseline(), area_.w, 1}, palette::kLine);
    if (plot_.points.empty()) {
      label(area_, plot_.when_empty, theme::kCaption.centred());
    }
    const auto stride = static_cast<std::size_t>(std::ceil(18 / pitch_));
    for (std::size_t i = 0; i < plot_.points.size(); ++i) {
      if ((plot_.points.size() - 1 - i) % stride == 0) {
        canvas.text(plot_.points[i].tick, {place(i).x, ticks_.centre().y}, kTick);
      }
      if (hovered(i)) read_out(place(i), plot_.points[i].read_out);
    }
  }

  void draw_bars() const {
    const float width = pitch_ * 0.76f;
    for (std::size_t i = 0; i < plot_.points.size(); ++i) {
      const Vec2 tip = place(i);
      const float height = std::max(2.0f, std::abs(tip.y - baseline()));
      const float top = tip.y > baseline() ? baseline() : baseline() - height;
      engine::window_canvas().fill({tip.x - width / 2, top, width, height},
                                   mix(palette::kPanel, palette::kAccent, lit(i) ? 1 : 0.45f), 3);
    }
  }

  void draw_line() const {
    Canvas canvas = engine::window_canvas();
    for (std::size_t i = 1; i < plot_.points.size(); ++i) {
      canvas.line(place(i - 1), place(i), 2, palette::kAccent);
    }
    for (std::size_t i = 0; i < plot_.points.size(); ++i) {
      canvas.circle(place(i), lit(i) ? 4 : 2.5f, lit(i) ? palette::kText : palette::kAccent);
    }
  }

 private:
  float baseline() const { return y_of(0); }
  Vec2 place(std::size_t i) const {
    return {area_.x + pitch_ * (static_cast<float>(i) + 0.5f), y_of(height_of(plot_.points[i]))};
  }
  bool hovered(std::size_t i) const {
    return pointer_in({place(i).x - pitch_ / 2, area_.y, pitch_, ticks_.bottom() - area_.y});
  }
  bool lit(std::size_t i) const { return i + 1 == plot_.points.size() || hovered(i); }
  double height_of(const PlotPoint& point) const {
    return plot_.logarithmic ? std::log1p(std::max(0.0, point.value)) : point.value;
  }
  float y_of(double height) const {
    return area_.at(0, static_cast<float>((high_ - height) / (high_ - low_))).y;
  }

  Plot plot_;
  Rect area_;
  Rect ticks_;
  double low_ = 0;
  double high_ = 0;
  float pitch_ = 0;
};

void stat_tile(Rect rect, const Stat& stat) {
  remember(stat.name, rect);
  engine::window_canvas().fill(rect, palette::kCard, theme::kRadius);
  Rect inside = Rect::around(rect.centre(), {rect.w - 20, 38});
  inside.w += 6;
  label(inside.cut_top(16), stat.caption, theme::kCaption);
  TextStyle figure{.size = 18, .face = Face::Bold, .colour = stat.colour};
  if (engine::window_canvas().text_width(stat.value, figure) > inside.w) figure.size = 15;
  label(inside, stat.value, figure);
  tooltip(rect, {stat.caption, stat.help});
}

}  // namespace

void stat_tiles(Rect row, const std::vector<Stat>& stats) {
  for (int index = 0; const Stat& stat : stats) {
    stat_tile(row.column(index++, static_cast<int>(stats.size()), theme::kGap), stat);
  }
}

void draw_plot(std::string_view name, Rect rect, const Plot& plot) {
  const PlotPainter painter(name, rect, plot);
  const engine::Clip clip(engine::window_canvas(), rect);
  painter.draw_axis();
  plot.logarithmic ? painter.draw_bars() : painter.draw_line();
}

}  // namespace ply::ui
