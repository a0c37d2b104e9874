#include "ui/panels/compare_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/panels/measures.hpp"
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
      {"Time", "Searching, and in grey building a tree beforehand. The median of up to seven runs.",
       palette::kSecond, 0.3f, time_amount},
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

constexpr TextStyle kSmallPrint{.size = 11, .colour = palette::kDimText};

class ComparePainter {
 public:
  /// With `gliding`, which needs a frame, the bars move to new lengths.
  ComparePainter(Surface& surface, const CompareChart& chart, bool gliding)
      : surface_(&surface), chart_(&chart), gliding_(gliding) {}

  void paint_heading(const ChartRow& cells) {
    write(cells.player, "Player", theme::kCaption);
    write(cells.move, "Move", theme::kCaption);
    for (std::size_t i = 0; const Gauge& gauge : gauges()) {
      write(cells.bars[i++], gauge.title, theme::kCaption.coloured(gauge.colour));
    }
  }

  void paint_row(std::size_t index, Rect row) {
    const analysis::Entrant& entrant = chart_->entrants[index];
    const ChartRow cells(row);
    paint_player(index, cells.player);
    if (!entrant.decision) {
      const Rect rest = Rect::between(cells.move.min(), row.max());
      write(rest, entrant.failure, theme::kCaption.coloured(palette::kBad));
      if (entrant.failure.empty()) {
        write(rest, chart_->running ? "Searching…" : "Not run", theme::kCaption);
      }
      return;
    }

    const SearchReport& report = entrant.decision->report;
    write_two_lines(
        cells.move, chart_->position.move_name(entrant.decision->move),
        report.score ? describe(*report.score, chart_->score_style, chart_->position.side_to_move())
                     : "");
    for (std::size_t i = 0; const Gauge& gauge : gauges()) {
      double most = 0;
      for (const analysis::Entrant& other : chart_->entrants) {
        if (other.decision) most = std::max(most, gauge.of(other.decision->report).whole);
      }
      paint_amount(fmt::format("compare.bar/{}/{}", index, gauge.title), cells.bars[i++],
                   gauge.of(report), most, gauge.colour);
    }
  }

 private:
  static constexpr float kTwoLines = 34;

  void write(Rect cell, std::string_view text, TextStyle style) {
    style.max_width = cell.w;
    surface_->text(text, cell.at(0, 0.5f), style);
  }

  void write_two_lines(Rect cell, std::string_view first, std::string_view second) {
    if (cell.h < kTwoLines) {
      write(cell, first, theme::kStrong);
      return;
    }
    cell = Rect::around(cell.centre(), {cell.w, kTwoLines - 2});
    write(cell.cut_top(17), first, theme::kStrong);
    write(cell, second, kSmallPrint);
  }

  /// With room for one line, a title that an earlier row has too gives way to the difference.
  void paint_player(std::size_t index, Rect cell) {
    const auto& entrants = chart_->entrants;
    const std::string& title = entrants[index].title;
    const std::string distinction = analysis::distinction_of(entrants, index);
    const bool repeated =
        &*std::ranges::find(entrants, title, &analysis::Entrant::title) != &entrants[index];
    write_two_lines(cell, repeated && cell.h < kTwoLines ? distinction : title, distinction);
  }

  void paint_amount(const std::string& name, Rect cell, const Amount& amount, double most,
                    Colour colour) {
    const bool roomy = cell.h >= kRoomyRow;
    const float thickness = std::round(std::clamp(cell.h / 5, 5.0f, 24.0f));
    cell = Rect::around(cell.centre(), {cell.w, thickness + (roomy ? 38.0f : 17.0f)});
    write(cell.cut_top(16, roomy ? 4 : 0), amount.text,
          amount.whole > 0 ? theme::kStrong : theme::kLabel);
    const Rect track = cell.cut_top(thickness, 2);
    if (roomy) write(cell, amount.aside, kSmallPrint);

    surface_->fill(track, gliding_ ? palette::kWell : palette::kCard, 2);
    if (amount.whole <= 0) return;
    const auto share = static_cast<float>(amount.whole / most);
    const float length = track.w * (gliding_ ? remember(name, track).glide(share) : share);
    const auto own = static_cast<float>(amount.own / amount.whole);
    surface_->fill(Rect(track).cut_left(length), mix(palette::kLine, palette::kDimText, 0.45f), 2);
    surface_->fill(Rect(track).cut_left(std::max(2.0f, length * own)), colour, 2);
  }

  Surface* surface_;
  const CompareChart* chart_;
  bool gliding_;
};

}  // namespace

std::optional<std::size_t> draw_compare_chart(Rect rect, const CompareChart& chart,
                                              std::size_t chosen) {
  constexpr float kSide = 16;
  const ChartRow heading(rect.cut_top(26).inset(kSide, 0));
  CanvasSurface surface(engine::window_canvas());
  ComparePainter painter(surface, chart, true);
  painter.paint_heading(heading);
  for (std::size_t i = 0; const Gauge& gauge : gauges()) {
    tooltip(heading.bars[i++], {gauge.title, gauge.help});
  }

  const float height =
      std::floor(std::clamp(rect.h / static_cast<float>(chart.entrants.size()), 27.0f, 128.0f));
  std::optional<std::size_t> clicked;
  scroll_area("compare.rows", rect, kSide, [&](Column& column) {
    for (std::size_t index = 0; const analysis::Entrant& entrant : chart.entrants) {
      const Rect row = column.row(height);
      const PointerState touched = touch(fmt::format("compare.row/{}", index), row);
      if (touched.clicked) clicked = index;
      const float lit = index == chosen ? 1 : touched.glow / 2;
      surface.fill(row.inset(-8, 0), palette::kCard.faded(lit), theme::kRadius);
      painter.paint_row(index++, row);
      tooltip(ChartRow(row).player, {entrant.title, entrant.spec.text(), entrant.failure});
    }
  });
  return clicked;
}

Figure compare_figure(CompareChart chart) {
  constexpr float kBorder = 20;
  constexpr float kHeading = 26;
  const auto rows = static_cast<float>(chart.entrants.size());
  const float height = std::floor(std::clamp(420 / rows, 38.0f, 100.0f));
  return {{860, 2 * kBorder + kHeading + rows * height},
          [chart = std::move(chart), height](Surface& surface, Rect page) {
            page = page.inset(kBorder);
            ComparePainter painter(surface, chart, false);
            painter.paint_heading(ChartRow(page.cut_top(kHeading)));
            for (std::size_t index = 0; index < chart.entrants.size(); ++index) {
              painter.paint_row(index, page.cut_top(height));
            }
          }};
}

}  // namespace ply::ui
