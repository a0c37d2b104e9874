#include "ui/tournament/crosstable_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/files/game_text.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/toolkit.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

constexpr float kCrosstableMargin = 14;

/// The places in one row.
struct CrosstableRow {
  CrosstableRow(Rect row, std::size_t players) : whole(row), count(static_cast<int>(players)) {
    constexpr float kWidestCell = 64;
    rank = row.cut_left(28, 10);
    const float for_cells = row.w - std::clamp(row.w * 0.25f, 130.0f, 200.0f) - 160;
    cells = row.cut_right(std::min(for_cells, kWidestCell * static_cast<float>(count)), 14);
    points = row.cut_right(52);
    elo = row.cut_right(94, 4);
    name = row;
  }

  Rect cell(std::size_t place) const { return cells.column(static_cast<int>(place), count); }

  Rect whole;
  int count;
  Rect rank;
  Rect name;
  Rect elo;
  Rect points;
  Rect cells;
};

void draw_crosstable_heading(const CrosstableRow& row) {
  label(row.name, "Player", theme::kCaption);
  label(row.elo, "Elo", theme::kCaption.at_right());
  tooltip(row.elo, {"Elo",
                    "Strength above the average player here, with its 95% interval. A lead of 200 "
                    "takes three points in four. A game that is repeated counts once."});
  label(row.points, "Points", theme::kCaption.at_right());
  const int step = row.cell(0).w >= 17 ? 1 : 5;
  for (int place = step; place <= row.count; place += step) {
    engine::window_canvas().text(std::to_string(place), row.cell(place - 1).centre(),
                                 theme::kCaption.centred());
  }
}

/// Where there is no room for the points, the height of the colour shows their share.
void draw_crosstable_cell(Rect cell, const Results& results) {
  Canvas canvas = engine::window_canvas();
  const bool roomy = cell.w >= 26;
  const float radius = roomy ? 6 : 0;
  cell = cell.inset(roomy ? 2 : 0.5f, 2);
  canvas.fill(cell, palette::kWell.faded(0.7f), radius);
  if (results.games() == 0) return;
  const auto share = static_cast<float>(results.score());
  const Colour colour = share < 0.5f ? mix(palette::kBad, palette::kDimText, 2 * share)
                                     : mix(palette::kDimText, palette::kGood, 2 * share - 1);
  const std::string points = points_text(results);
  const TextStyle style{cell.w >= 44 ? 14.0f : 12.0f, Face::SemiBold,
                        mix(colour, palette::kText, 0.5f), Align::Centre};
  if (roomy && canvas.text_width(points, style) <= cell.w) {
    canvas.fill(cell, colour.faded(0.12f + 0.3f * std::abs(share - 0.5f)), radius);
    canvas.text(points, cell.centre(), style);
  } else {
    canvas.fill(cell.cut_bottom(std::max(2.0f, cell.h * share)), colour.faded(0.75f));
  }
}

void draw_crosstable_name(Rect rect, const PlayerSpec& player, const Faults& faults) {
  if (faults.total() > 0) {
    const std::string text = count_of(faults.total(), "fault");
    const TextStyle style{11, Face::SemiBold, palette::kBad, Align::Centre};
    const Rect place = rect.cut_right(engine::window_canvas().text_width(text, style) + 14, 4);
    const Rect badge = Rect::around(place.centre(), {place.w, 18});
    engine::window_canvas().fill(badge, palette::kBad.faded(0.14f), 9);
    label(badge, text, style);
    tooltip(badge, {"Faults", fmt::format("{} by a crash or a hang, and {} by an illegal move. "
                                          "Click to see why.",
                                          faults.crashes, faults.illegal_moves)});
  }
  const std::string name = excerpt(player.caption(), 80);
  const TextStyle style{rect.h >= 40 ? 14.5f : 13, Face::SemiBold};
  name_label(rect, name, style);
  if (engine::window_canvas().text_width(name, style) > rect.w) tooltip(rect, {.body = name});
}

std::string elo_text(const std::optional<Rating>& rating, bool more_to_come) {
  // The first ratings rest on long chains of single results, and would only mislead.
  const double widest = more_to_come ? 450 : 999;
  if (!rating || rating->error > widest) return "–";
  return fmt::format("{:+} ± {:.0f}", std::lround(rating->elo), rating->error);
}

bool is_being_played(const LiveTournament& live, const GameFilter& cell) {
  return live.under_way() && cell.passes(*live.under_way());
}

void draw_crosstable_row(const CrosstableRow& row, std::size_t rank, const LiveTournament& live,
                         const std::optional<GameFilter>& chosen) {
  Canvas canvas = engine::window_canvas();
  const Standing& line = live.standings()[rank];
  if (chosen && chosen->player == line.player) {
    canvas.fill(row.whole.inset(-4, 0), palette::kAccent.faded(0.12f), 6);
  }
  const bool leads = rank == 0 && line.results.points() > 0;
  label(row.rank, std::to_string(rank + 1),
        (leads ? theme::kStrong.coloured(palette::kSecond) : theme::kLabel).at_right());
  draw_crosstable_name(row.name, live.terms().players[line.player], line.faults);
  label(row.elo, elo_text(line.rating, live.running()), theme::kLabel.at_right());
  label(row.points, points_text(line.results), {14, Face::Bold, palette::kText, Align::Right});
  for (std::size_t place = 0; place < live.standings().size(); ++place) {
    const GameFilter cell{line.player, live.standings()[place].player};
    const bool paired =
        place != rank && (!live.terms().gauntlet || line.player == 0 || cell.rival == 0);
    if (!paired) continue;
    draw_crosstable_cell(row.cell(place), line.against[*cell.rival]);
    if (cell == chosen || is_being_played(live, cell)) {
      canvas.outline(row.cell(place).inset(0, 1),
                     cell == chosen ? palette::kText : palette::kAccent,
                     row.cell(place).w >= 26 ? 7 : 2, 1.5f);
    }
  }
}

/// What the pointer is on, which it also reads out.
GameFilter pointed_in(const CrosstableRow& row, std::size_t rank, const LiveTournament& live) {
  const Standing& line = live.standings()[rank];
  for (std::size_t place = 0; place < live.standings().size(); ++place) {
    const std::size_t rival = live.standings()[place].player;
    const Results& results = line.against[rival];
    if (!row.cell(place).contains(engine::frame_input().pointer) || results.games() == 0) continue;
    read_out(row.cell(place).at(0.5f, 0),
             fmt::format("Against {}: {} won, {} drawn, {} lost",
                         excerpt(live.terms().players[rival].caption(), 60), results.wins,
                         results.draws, results.losses));
    return {line.player, rival};
  }
  return {line.player};
}

}  // namespace

void name_label(Rect rect, std::string_view name, TextStyle style) {
  const Canvas canvas = engine::window_canvas();
  const std::size_t space = name.rfind(' ');
  if (space != std::string_view::npos && canvas.text_width(name, style) > rect.w) {
    const float width = std::min(canvas.text_width(name.substr(space), style) + 1, rect.w / 2);
    style.align = Align::Left;
    rect.cut_left(label({rect.x, rect.y, rect.w - width, rect.h}, name.substr(0, space), style));
    name.remove_prefix(space);
  }
  label(rect, name, style);
}

bool GameFilter::passes(const ScheduledGame& game) const {
  const auto plays = [&](std::size_t who) {
    return std::ranges::count(game.players.items, who) > 0;
  };
  return plays(player) && (!rival || plays(*rival));
}

std::optional<GameFilter> CrosstableView::draw(Rect rect, const LiveTournament& live,
                                               const std::optional<GameFilter>& chosen) {
  const std::size_t count = live.standings().size();
  for (std::size_t player = ranks_.size(); player < count; ++player) {
    ranks_.emplace_back(static_cast<float>(player), 0.35f);
  }
  draw_crosstable_heading({rect.cut_top(30).inset(kCrosstableMargin, 0), count});
  const float height = std::floor(std::clamp(rect.h / static_cast<float>(count), 24.0f, 56.0f));

  std::optional<GameFilter> clicked;
  scroll_area("tournament.scroll", rect, kCrosstableMargin, [&](Column& column) {
    const Rect table = column.row(height * static_cast<float>(count));
    const PointerState touched = touch("tournament.table", table);
    for (std::size_t rank = 0; rank < count; ++rank) {
      const float shown =
          engine::animate(ranks_[live.standings()[rank].player], static_cast<float>(rank));
      const CrosstableRow row({table.x, table.y + height * shown, table.w, height}, count);
      if (!in_view(row.whole)) continue;
      if (touched.hovered && row.whole.contains(engine::frame_input().pointer)) {
        engine::window_canvas().fill(row.whole.inset(-4, 0), palette::kLine.faded(0.5f), 6);
        const GameFilter pointed = pointed_in(row, rank, live);
        if (touched.clicked) clicked = pointed;
      }
      draw_crosstable_row(row, rank, live, chosen);
    }
  });
  return clicked;
}

}  // namespace ply::ui
