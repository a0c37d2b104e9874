#include "ui/panels/compare_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/panels/setting_text.hpp"
#include "ui/tree/picture.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

/// A bar: the search's own figure, and behind it the whole, which includes building a tree.
struct Amount {
  double own = 0;
  double whole = 0;
  std::string text;
  std::string aside{};
};

Amount amount_of(std::uint64_t count) {
  const auto number = static_cast<double>(count);
  return {number, number, count < 10'000'000 ? with_commas(count) : abbreviated(number)};
}

Amount node_amount(const SearchReport& report) {
  Amount amount = amount_of(report.counts.nodes);
  if (!report.tree) return amount;
  const Amount built = amount_of(report.tree->nodes_built);
  amount.whole = built.whole;
  amount.aside = built.text + " built";
  return amount;
}

Amount time_amount(const SearchReport& report) {
  const double building = report.tree ? report.tree->build_seconds : 0;
  return {report.seconds - building, report.seconds, duration_text(report.seconds),
          report.tree ? duration_text(building) + " building" : ""};
}

struct Gauge {
  const char* title;
  const char* help;
  Colour colour;
  float width;  // a share of the room for bars
  Amount (*of)(const SearchReport&);
};

std::array<Gauge, 4> gauges() {
  return {{
      {"Nodes", "The positions visited. Grey: those that were built first.", palette::kAccent, 0.3f,
       node_amount},
      {"Time", "Searching, and in grey building a tree beforehand.", palette::kSecond, 0.3f,
       time_amount},
      {"Cut-offs", "The nodes at which a move made the rest pointless.", colour_of(Tone::Pruned),
       0.2f, [](const SearchReport& report) { return amount_of(report.counts.cutoffs); }},
      {"Table hits", "The positions found in the transposition table.", colour_of(Tone::Remembered),
       0.2f, [](const SearchReport& report) { return amount_of(report.counts.table_hits); }},
  }};
}

/// The cells of a row.
struct ChartRow {
  explicit ChartRow(Rect row)
      : player(row.cut_left(std::clamp(row.w * 0.25f, 140.0f, 230.0f), 8)), move(row.cut_left(66)) {
    const float room = row.w;
    for (std::size_t i = 0; const Gauge& gauge : gauges()) {
      bars[i++] = row.cut_left(room * gauge.width - 12, 12);
    }
  }

  Rect player;
  Rect move;
  std::array<Rect, 4> bars;
};

constexpr float kRoomyRow = 52;

void draw_amount(const std::string& name, Rect cell, const Amount& amount, double most,
                 Colour colour) {
  const bool roomy = cell.h >= kRoomyRow;
  const float thickness = std::round(std::clamp(cell.h / 5, 5.0f, 24.0f));
  cell = Rect::around(cell.centre(), {cell.w, thickness + (roomy ? 38.0f : 17.0f)});
  label(cell.cut_top(16, roomy ? 4 : 0), amount.text,
        amount.whole > 0 ? theme::kStrong : theme::kLabel);
  const Rect track = cell.cut_top(thickness, 2);
  if (roomy) label(cell, amount.aside, {.size = 11, .colour = palette::kDimText});

  engine::Canvas canvas = engine::window_canvas();
  canvas.fill(track, palette::kWell, 2);
  if (amount.whole <= 0) return;
  const float length =
      track.w * remember(name, track).glide(static_cast<float>(amount.whole / most));
  const auto own = static_cast<float>(amount.own / amount.whole);
  canvas.fill(Rect(track).cut_left(length), mix(palette::kLine, palette::kDimText, 0.45f), 2);
  canvas.fill(Rect(track).cut_left(std::max(2.0f, length * own)), colour, 2);
}

void two_lines(Rect cell, std::string_view first, std::string_view second) {
  if (cell.h < 36) {
    label(cell, first, theme::kStrong);
    return;
  }
  cell = Rect::around(cell.centre(), {cell.w, 34});
  label(cell.cut_top(18), first, theme::kStrong);
  label(cell, second, {.size = 11, .colour = palette::kDimText});
}

void draw_result(const CompareChart& chart, std::size_t index, Rect row) {
  const analysis::Entrant& entrant = chart.entrants[index];
  const ChartRow cells(row);
  const std::string spec = entrant.spec.text();
  two_lines(cells.player, entrant.title, spec);
  tooltip(cells.player, {entrant.title, spec, entrant.failure});
  if (!entrant.decision) {
    const Rect rest = Rect::between(cells.move.min(), row.max());
    label(rest, entrant.failure, theme::coloured(theme::kCaption, palette::kBad));
    if (entrant.failure.empty())
      label(rest, chart.running ? "Searching…" : "Not run", theme::kCaption);
    return;
  }

  const SearchReport& report = entrant.decision->report;
  two_lines(cells.move, chart.position->move_name(entrant.decision->move),
            report.score ? describe(*report.score) : "");
  for (std::size_t i = 0; const Gauge& gauge : gauges()) {
    double most = 0;
    for (const analysis::Entrant& other : chart.entrants) {
      if (other.decision) most = std::max(most, gauge.of(other.decision->report).whole);
    }
    draw_amount(fmt::format("compare.bar/{}/{}", index, gauge.title), cells.bars[i++],
                gauge.of(report), most, gauge.colour);
  }
}

}  // namespace

std::optional<std::size_t> draw_compare_chart(Rect rect, const CompareChart& chart) {
  constexpr float kSide = 16;
  const ChartRow heading(rect.cut_top(26).inset(kSide, 0));
  label(heading.player, "Player", theme::kCaption);
  label(heading.move, "Move", theme::kCaption);
  for (std::size_t i = 0; const Gauge& gauge : gauges()) {
    label(heading.bars[i], gauge.title, theme::coloured(theme::kCaption, gauge.colour));
    tooltip(heading.bars[i++], {gauge.title, gauge.help});
  }

  const float height =
      std::floor(std::clamp(rect.h / static_cast<float>(chart.entrants.size()), 27.0f, 128.0f));
  std::optional<std::size_t> clicked;
  scroll_area("compare.rows", rect, kSide, [&](Column& column) {
    for (std::size_t index = 0; index < chart.entrants.size(); ++index) {
      const Rect row = column.row(height);
      const PointerState touched = touch(fmt::format("compare.row/{}", index), row);
      if (touched.clicked) clicked = index;
      const float lit = index == chart.chosen ? 1 : touched.glow / 2;
      engine::window_canvas().fill(row.inset(-8, 0), palette::kCard.faded(lit), theme::kRadius);
      draw_result(chart, index, row);
    }
  });
  return clicked;
}

}  // namespace ply::ui
