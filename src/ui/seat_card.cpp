#include "ui/seat_card.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/controls.hpp"
#include "ui/files/replay_display.hpp"
#include "ui/wording.hpp"

namespace ply::ui {
namespace {

constexpr float kTrayHeight = 22;
constexpr float kClockGap = 8;

const SearchReport* live_report(const Cabinet& cabinet, Side side) {
  const auto& thought = cabinet.seat(side).thought;
  const bool live = cabinet.thinking() && cabinet.position().side_to_move() == side && thought &&
                    thought->position.same_as(cabinet.position());
  return live ? &thought->report : nullptr;
}

void draw_progress(engine::Canvas canvas, const SearchReport& report, Rect track) {
  const bool finished = report.searching_depth == 0;
  const float done = finished ? 1 : std::clamp(static_cast<float>(report.progress), 0.03f, 1.0f);
  canvas.fill(track, palette::kLine, 2);
  canvas.fill(track.cut_left(track.w * done), palette::kAccent, 2);
}

/// A long name is set smaller before it is cut short.
void draw_name(engine::Canvas canvas, const std::string& name, Rect row) {
  TextStyle style{.size = 15, .face = Face::SemiBold};
  while (style.size > 12 && canvas.text_width(name, style) > row.w) style.size -= 1;
  label(row, name, style);
}

void draw_standing(const Cabinet& cabinet, Side side, Rect row) {
  const int wins = cabinet.seat(side).wins;
  const TextStyle tally = wins > 0 ? theme::kStrong : theme::kCaption;
  row.cut_right(label(row, count_of(wins, "win"), theme::aligned(tally, Align::Right)), 4);
  const SearchReport* report = live_report(cabinet, side);
  if (!report) {
    // Two people go by the names of their sides, which need no repeating.
    const bool two_people =
        cabinet.seat(side).player.is_human() && cabinet.seat(opponent(side)).player.is_human();
    label(row, two_people ? "Human" : cabinet.game().side_names[side], theme::kCaption);
    return;
  }
  const int depth = std::max(report->searching_depth, report->depth);
  label(row, depth > 0 ? fmt::format("depth {}", depth) : "thinking",
        theme::coloured(theme::kCaption, palette::kAccent));
}

}  // namespace

float SeatCard::extra_height(const Station& station) {
  return (station.view().has_captures() ? kTrayHeight : 0) +
         (station.cabinet().clock() ? ClockFace::kHeight + kClockGap : 0);
}

void SeatCard::draw(const Station& station, Side side, Rect rect) {
  const Cabinet& cabinet = station.cabinet();
  const auto outcome = cabinet.match().outcome();
  const bool active = outcome ? outcome->winner == side : cabinet.position().side_to_move() == side;
  const float lit = engine::animate(lit_, active ? 1 : 0);
  const Colour light = station.verdict() ? status_of(station).colour : palette::kAccent;

  engine::Canvas canvas = engine::window_canvas();
  if (lit > 0) canvas.shadow(rect, light.faded(0.22f * lit), 12, 10);
  canvas.fill(rect, mix(palette::kPanel, palette::kCard, 0.4f + 0.6f * lit), 12);
  canvas.outline(rect, mix(palette::kLine, light, lit), 12, active ? 1.5f : 1);

  Rect rest = rect.inset(12, 0);
  if (cabinet.clock()) {
    clock_.draw(cabinet, side, rest.cut_bottom(ClockFace::kHeight, kClockGap).moved({0, -10}));
  }
  if (station.view().has_captures()) {
    const Rect tray = rest.cut_bottom(kTrayHeight).moved({0, -8});
    canvas.fill(tray, palette::kWell.faded(0.3f), 6);
    station.view().draw_captures(canvas, side, tray.inset(3, 1));
  }
  rest = rest.inset(0, (rest.h - 40) / 2).moved({0, -2});
  if (const SearchReport* report = live_report(cabinet, side)) {
    draw_progress(canvas, *report, {rest.x + 44, rest.bottom(), rest.w - 44, 3});
  }
  station.view().draw_token(canvas, side, rest.cut_left(36, 8).fit(1).moved({0, 2}));
  draw_name(canvas, seat_name(station, side), rest.cut_top(20));
  station.record() ? draw_replay_standing(station, side, rest) : draw_standing(cabinet, side, rest);
}

}  // namespace ply::ui
