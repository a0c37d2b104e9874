#include "ui/screens/seat_card.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/analysis_board/analysis_display.hpp"
#include "ui/controls.hpp"
#include "ui/screens/status.hpp"

namespace ply::ui {
namespace {

constexpr float kTrayHeight = 22;
constexpr float kClockGap = 8;

bool has_clocks(const GameSession& session) {
  return session.referee().time_control() && !session.analysing();
}

const SearchReport* live_report(const GameSession& session, Side side) {
  const auto& search = session.seat(side).search;
  const bool live = session.thinking() && session.position().side_to_move() == side && search &&
                    search->position.same_as(session.position());
  return live ? &search->report : nullptr;
}

void draw_progress(const SearchReport& report, Rect track) {
  const bool finished = report.searching_depth == 0;
  const float done = finished ? 1 : std::clamp(static_cast<float>(report.progress), 0.03f, 1.0f);
  progress_bar(track, done, 2);
}

/// A long name is set smaller before it is cut short.
void draw_name(Canvas canvas, const std::string& name, Rect row) {
  TextStyle style{.size = 15, .face = Face::SemiBold};
  while (style.size > 12 && canvas.text_width(name, style) > row.w) style.size -= 1;
  label(row, name, style);
}

void draw_standing(const GameSession& session, Side side, Rect row) {
  const int wins = session.scoreboard().wins(side);
  const TextStyle tally = wins > 0 ? theme::kStrong : theme::kCaption;
  row.cut_right(label(row, count_of(wins, "win"), tally.at_right()), 4);
  const SearchReport* report = live_report(session, side);
  if (!report) {
    // Two people go by the names of their sides, which need no repeating.
    const bool two_people =
        session.seat(side).player.is_human() && session.seat(opponent(side)).player.is_human();
    label(row, two_people ? "Human" : session.game().side_names[side], theme::kCaption);
    return;
  }
  const int depth = std::max(report->searching_depth, report->depth);
  const bool told = !report->counts_only_nodes || report->depth > 0;
  label(row, depth > 0 && told ? fmt::format("depth {}", depth) : "thinking",
        theme::kCaption.coloured(palette::kAccent));
}

}  // namespace

float SeatCard::extra_height(const SessionView& view) {
  return (view.board().has_captures() ? kTrayHeight : 0) +
         (has_clocks(view.session()) ? ClockFace::kHeight + kClockGap : 0);
}

void SeatCard::draw(const SessionView& view, Side side, Rect rect) {
  const GameSession& session = view.session();
  const auto outcome = session.cursor().outcome();
  const bool active = outcome ? outcome->winner == side : session.position().side_to_move() == side;
  const float lit = engine::animate(lit_, active ? 1 : 0);
  const Colour light = view.verdict() ? status_of(view).colour : palette::kAccent;

  Canvas canvas = engine::window_canvas();
  if (lit > 0) canvas.shadow(rect, light.faded(0.22f * lit), 12, 10);
  canvas.fill(rect, mix(palette::kPanel, palette::kCard, 0.4f + 0.6f * lit), 12);
  canvas.outline(rect, mix(palette::kLine, light, lit), 12, active ? 1.5f : 1);

  Rect rest = rect.inset(12, 0);
  if (has_clocks(session)) {
    clock_.draw(session, side, rest.cut_bottom(ClockFace::kHeight, kClockGap).moved({0, -10}));
  }
  if (view.board().has_captures()) {
    const Rect tray = rest.cut_bottom(kTrayHeight).moved({0, -8});
    canvas.fill(tray, palette::kWell.faded(0.3f), 6);
    view.board().draw_captures(canvas, side, tray.inset(3, 1));
  }
  rest = rest.inset(0, (rest.h - 40) / 2).moved({0, -2});
  if (const SearchReport* report = live_report(session, side)) {
    draw_progress(*report, {rest.x + 44, rest.bottom(), rest.w - 44, 3});
  }
  view.board().draw_token(canvas, side, rest.cut_left(36, 8).fit(1).moved({0, 2}));
  draw_name(canvas, seat_name(view, side), rest.cut_top(20));
  session.analysing() ? draw_analysis_standing(view, side, rest)
                      : draw_standing(session, side, rest);
}

}  // namespace ply::ui
