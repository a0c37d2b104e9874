#include "ui/widgets/score_graph.hpp"

#include <fmt/format.h>

#include "engine/gui.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

struct Timeline {
  Rect area;
  float pitch = 0;

  float x_of(std::size_t ply) const { return area.x + pitch * static_cast<float>(ply); }
  std::size_t ply_at(float x, std::size_t last) const {
    return std::min(last, static_cast<std::size_t>(std::max(0.0f, (x - area.x) / pitch + 0.5f)));
  }
};

const std::optional<Score>& score_at(std::size_t ply, const ScoreHistory& history) {
  return ply == 0 ? history.start : history.scores[ply - 1];
}

Vec2 point_at(std::size_t ply, const Score& score, const Timeline& timeline, int scale) {
  const auto advantage = static_cast<float>(score.advantage(scale));
  return {timeline.x_of(ply), timeline.area.at(0, (1 - advantage) / 2).y};
}

/// Passes over the positions that have no score.
std::vector<Vec2> score_curve(const Timeline& timeline, const ScoreHistory& history) {
  std::vector<Vec2> curve;
  for (std::size_t ply = 0; ply <= history.scores.size(); ++ply) {
    if (const auto& score = score_at(ply, history)) {
      curve.push_back(point_at(ply, *score, timeline, history.scale));
    }
  }
  return curve;
}

/// Shades between the curve and the middle.
void shade_lead(Canvas canvas, std::span<const Vec2> curve, float middle) {
  const float step = 1 / canvas.scale();
  const float width = std::ceil(canvas.scale()) * step;  // A whole number of pixels.
  std::size_t next = 1;
  for (int strip = 0; next < curve.size();) {
    const float x = canvas.snap(curve.front().x) + width * static_cast<float>(strip);
    if (x >= curve[next].x) {
      ++next;
      continue;
    }
    const Vec2 from = curve[next - 1];
    const float y = mix(from, curve[next], (x - from.x) / (curve[next].x - from.x)).y;
    canvas.fill({x, std::min(y, middle), width, std::abs(y - middle)},
                palette::kAccent.faded(0.16f));
    ++strip;
  }
}

std::string verdict_after(std::size_t ply, const ScoreHistory& history) {
  std::string when = ply == 0 ? "Start" : fmt::format("Ply {}", ply);
  const std::optional<Score>& score = score_at(ply, history);
  if (!score) return when;
  if (history.style == ScoreStyle::Pawns) {
    return fmt::format("{} · {}", when, describe(*score, history.style, Side::First));
  }
  const double advantage = score->advantage(history.scale);
  if (advantage == 0) return fmt::format("{} · {}", when, score->proven() ? "draw" : "level");
  return fmt::format("{} · {} {}", when,
                     history.side_names[advantage > 0 ? Side::First : Side::Second],
                     describe(advantage > 0 ? *score : -*score, history.style, Side::First));
}

}  // namespace

std::optional<std::size_t> score_graph(std::string_view name, Rect rect,
                                       const ScoreHistory& history) {
  constexpr std::size_t kShortestGame = 9;
  const std::size_t plies = history.scores.size();
  const PointerState touched = touch(name, rect, plies > 0);
  Canvas canvas = engine::window_canvas();
  canvas.fill(rect, palette::kCard.faded(0.6f), theme::kRadius);

  Rect area = rect.inset(12, 8);
  float names_width = 0;
  const float middle = area.centre().y;
  for (const Side side : kSides) {
    const bool first = side == Side::First;
    const TextStyle style{.size = 11, .colour = palette::kDimText};
    const Vec2 anchor{area.x, first ? area.y + 6 : area.bottom() - 6};
    canvas.text(history.side_names[side], anchor, style);
    names_width = std::max(names_width, canvas.text_width(history.side_names[side], style));
  }
  area.cut_left(std::ceil(names_width), 8);
  canvas.fill({area.x, middle, area.w, 1}, palette::kLine);

  const Timeline timeline{area, area.w / static_cast<float>(std::max(plies, kShortestGame))};
  const std::vector<Vec2> curve = score_curve(timeline, history);
  const auto mark = [&](float x, Colour colour) { canvas.fill({x, area.y, 1, area.h}, colour); };
  shade_lead(canvas, curve, middle);
  if (history.cursor < plies) mark(timeline.x_of(history.cursor), palette::kText);
  for (std::size_t i = 1; i < curve.size(); ++i) {
    canvas.line(curve[i - 1], curve[i], 2, palette::kAccent);
  }
  if (!curve.empty()) canvas.circle(curve.back(), 3.5f, palette::kAccent);
  for (std::size_t i = 0; i < history.dots.size(); ++i) {
    const auto& colour = history.dots[i];
    const auto& score = history.scores[i];
    if (!colour || !score) continue;
    const Vec2 point = point_at(i + 1, *score, timeline, history.scale);
    canvas.circle(point, 5.5f, palette::kPanel);
    canvas.circle(point, 4, *colour);
  }

  if (!touched.hovered && !touched.held) return std::nullopt;
  const engine::Input& input = engine::frame_input();
  const std::size_t ply = timeline.ply_at(input.pointer.x, plies);
  mark(timeline.x_of(ply), palette::kDimText);
  read_out({timeline.x_of(ply), area.y}, verdict_after(ply, history));
  const bool seeking = touched.held && (input.pressed || input.pointer_moved);
  if (!seeking || ply == history.cursor) return std::nullopt;
  engine::request_frame();
  return ply;
}

}  // namespace ply::ui
