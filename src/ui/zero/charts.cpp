#include "ui/zero/charts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "ui/board/share_bars.hpp"
#include "ui/figure/games_axis.hpp"

namespace ply::ui {
namespace {

/// The left edge stands for the untrained network, and for any with fewer games than this.
constexpr float kFirstDecade = 1.5f;

struct RunSeries {
  std::string_view name;
  Colour colour;
  std::vector<Vec2> points;  // decades of games, and the value
};

struct RunChart {
  std::string_view title;
  float top = 0;
  float tick_step = 0;
  int decimals = 0;
  std::string_view unit;
  std::vector<RunSeries> series;
};

std::vector<Vec2> points_of(const auto& list, const auto& value_of) {
  std::vector<Vec2> points;
  for (const auto& each : list) {
    const Vec2 point{std::max(decades_of(each.games), kFirstDecade),
                     static_cast<float>(value_of(each))};
    if (points.empty() || point.x > points.back().x) points.push_back(point);
  }
  return points;
}

RunChart chart_of(ZeroChart chart, const zero::Run& run) {
  using zero::Exam;
  using zero::LossPoint;
  if (chart == ZeroChart::Level) {
    const auto levels = static_cast<float>(run.game->zero_config->exam.levels);
    return {"Rating against the levels",
            levels,
            std::ceil(levels / 4),
            1,
            "",
            {{"Level", palette::kGood,
              points_of(run.exams, [](const Exam& exam) { return exam.level; })}}};
  }
  if (chart == ZeroChart::Accuracy) {
    return {"Moves that the solver proves right",
            100,
            25,
            0,
            "%",
            {{"Instinct", kInstinctColour,
              points_of(run.exams, [](const Exam& exam) { return 100 * exam.instinct; })},
             {"Conclusion", kConclusionColour,
              points_of(run.exams, [](const Exam& exam) { return 100 * exam.conclusion; })}}};
  }
  return {"Loss",
          2,
          0.5f,
          2,
          "",
          {{"Policy", kInstinctColour,
            points_of(run.losses, [](const LossPoint& point) { return point.loss.policy; })},
           {"Value", palette::kSecond,
            points_of(run.losses, [](const LossPoint& point) { return point.loss.value; })}}};
}

/// The first series ends in a disc and the second in a square, so neither depends on its colour.
void draw_series_mark(Surface& surface, std::size_t index, Vec2 at, Colour colour) {
  index == 0 ? surface.circle(at, 4, colour) : surface.fill(Rect::around(at, {7, 7}), colour, 1);
}

void draw_series_key(Surface& surface, Rect row, const RunChart& chart) {
  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    const RunSeries& series = chart.series[index];
    const Vec2 left = row.cut_left(118).at(0, 0.5f);
    draw_series_mark(surface, index, left + Vec2{4, 0}, series.colour);
    const std::string value =
        series.points.empty()
            ? "–"
            : fmt::format("{:.{}f}{}", series.points.back().y, chart.decimals, chart.unit);
    surface.text(value, left + Vec2{14, 0}, {14, Face::Bold, series.colour});
    surface.text(series.name, left + Vec2{chart.decimals == 1 ? 42.0f : 58.0f, 0}, theme::kCaption);
  }
}

}  // namespace

void paint_zero_chart(Surface& surface, Rect rect, ZeroChart chart, const zero::Run& run,
                      const std::optional<zero::Run>& earlier, float heading_room) {
  const RunChart now = chart_of(chart, run);
  surface.text(now.title, rect.cut_top(20).at(0, 0.5f),
               {.size = 13, .face = Face::SemiBold, .max_width = rect.w - heading_room});
  draw_series_key(surface, rect.cut_top(22, 10), now);
  rect.cut_bottom(18);
  rect.cut_left(26);
  rect.cut_right(10);

  const float last =
      std::max({4.0f, decades_of(run.games), earlier ? decades_of(earlier->games) : 0});
  const float tick_step = now.tick_step * (rect.h < 70 ? 2.0f : 1.0f);
  for (int tick = 0; static_cast<float>(tick) * tick_step <= now.top; ++tick) {
    const float value = static_cast<float>(tick) * tick_step;
    const Vec2 left = rect.at(0, 1 - value / now.top);
    surface.fill({left.x, left.y, rect.w, 1}, palette::kLine.faded(tick == 0 ? 1 : 0.6f), 0);
    surface.text(fmt::format("{}", value), left - Vec2{7, 0},
                 {.size = 10.5f, .colour = palette::kDimText, .align = Align::Right});
  }
  draw_games_axis(surface, rect, kFirstDecade, last);

  const auto placed = [&](std::vector<Vec2> points) {
    for (Vec2& point : points) {
      point = rect.at((point.x - kFirstDecade) / (last - kFirstDecade),
                      1 - std::min(point.y / now.top, 1.0f));
    }
    return points;
  };
  if (earlier) {
    for (const RunSeries& series : chart_of(chart, *earlier).series) {
      draw_dashes(surface, placed(series.points), series.colour.faded(0.6f));
    }
  }
  for (std::size_t index = 0; index < now.series.size(); ++index) {
    const std::vector<Vec2> points = placed(now.series[index].points);
    if (points.size() > 1) surface.polyline(points, 2, now.series[index].colour);
    if (!points.empty()) draw_series_mark(surface, index, points.back(), now.series[index].colour);
  }
}

std::string_view help_on(ZeroChart chart) {
  switch (chart) {
    case ZeroChart::Level:
      return "Each time that its games have doubled, it plays the levels and learns nothing from "
             "them. At 5.5 it is half way from level 5 to level 6. Each step to the right is ten "
             "times as many games, and an earlier run is dashed.";
    case ZeroChart::Accuracy:
      return "In positions where a wrong move throws away a win or a draw: how often the network's "
             "first guess is right, and how often its search is. It is never told the answers.";
    case ZeroChart::Loss: break;
  }
  return "How far the network's guesses are from what it is taught: the moves that its search "
         "prefers, and how its games end. Neither can reach 0, since both hold some chance.";
}

Figure zero_figure(const zero::Run& run, const std::optional<zero::Run>& earlier) {
  const auto paint = [run, earlier](Surface& surface, Rect rect) {
    rect = rect.inset(16, 12);
    surface.text(fmt::format("Games of {} against itself{}", run.game->title,
                             earlier ? ". Dashed: the run before" : ""),
                 rect.cut_bottom(18, 6).centre(), theme::kCaption.centred());
    for (int column = 0; const ZeroChart chart : kZeroCharts) {
      paint_zero_chart(surface, rect.column(column++, 3, 24), chart, run, earlier);
    }
  };
  return {.size = {900, 340}, .paint = paint};
}

}  // namespace ply::ui
