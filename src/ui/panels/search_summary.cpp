#include "ui/panels/search_summary.hpp"

#include <fmt/format.h>

#include "engine/gui.hpp"
#include "ui/panels/measures.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {

const SearchReport* report_of(const Seat& seat) {
  if (!seat.search) return nullptr;
  const SearchReport& report = seat.search->report;
  return report.counts.nodes > 0 || report.searching_depth > 0 ? &report : nullptr;
}

void search_status(Column& column, const Seat& seat) {
  Rect row = column.row(22, 6);
  const SearchReport* report = report_of(seat);
  if (!report) {
    const char* idle = seat.search ? "Nothing was searched" : "No search yet";
    label(row, seat.player.is_human() ? "Only an AI has statistics" : idle);
    return;
  }
  if (report->searching_depth == 0) {
    label(row, report->note.empty() ? "Last search" : report->note);
    return;
  }
  Rect bar = Rect::around(row.cut_right(row.w / 2, theme::kGap).centre(), {column.width() / 2, 4});
  label(row, fmt::format("Thinking at depth {}", report->searching_depth),
        theme::coloured(theme::kLabel, palette::kAccent));
  engine::Canvas canvas = engine::window_canvas();
  canvas.fill(bar, palette::kLine, 2);
  canvas.fill(bar.cut_left(bar.w * static_cast<float>(report->progress)), palette::kAccent, 2);
}

void expected_line(Rect rect, const Seat& seat) {
  const SearchReport* report = report_of(seat);
  const std::string moves = report ? seat.search->position.line_name(report->line) : "";
  tooltip(rect,
          {"Expected line", "The moves that the AI expects if both sides play their best.", moves});
  const Rect heading = rect.cut_top(20);
  label(heading, "Expected line");
  if (report && report->score) {
    label(heading, describe(*report->score),
          theme::aligned(theme::coloured(theme::kStrong, score_colour(*report)), Align::Right));
  }
  label(rect, moves.empty() ? "–" : moves, {.size = 14, .face = Face::SemiBold});
}

}  // namespace ply::ui
