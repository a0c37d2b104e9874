#include "ui/panels/measures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/panels/veil.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using Id = Measure::Id;
using Form = Measure::Form;

template <std::uint64_t SearchCounts::* Count>
double counter(const SearchStats& stats) {
  return static_cast<double>(stats.counts.*Count);
}

constexpr auto kMeasures = std::to_array<Measure>({
    {Id::Depth, "Depth", Form::Whole,
     [](const SearchStats& stats) { return static_cast<double>(stats.depth); },
     "How far ahead the search has finished looking, in plies. A ply is one move by one side."},
    {Id::Score, "Score", Form::Score, nullptr,
     "What the position is worth to this AI: above zero is good for it. A proven win or loss "
     "gives the plies to the end."},
    {Id::Nodes, "Nodes", Form::Count, counter<&SearchCounts::nodes>,
     "The positions visited. A better search reaches the same depth with fewer."},
    {Id::Speed, "Speed", Form::Rate,
     [](const SearchStats& stats) { return stats.nodes_per_second(); },
     "Positions visited each second."},
    {Id::Time, "Time", Form::Seconds, [](const SearchStats& stats) { return stats.seconds; },
     "The time spent searching."},
    {Id::Branching, "Branching", Form::Ratio,
     [](const SearchStats& stats) { return stats.branching; },
     "The effective branching factor: how many moves a position would have in an even tree of this "
     "size and depth. Pruning lowers it."},
    {Id::Cutoffs, "Cut-offs", Form::Count, counter<&SearchCounts::cutoffs>,
     "How often one move proved so strong that the others in its position could be skipped."},
    {Id::FirstMoveShare, "First-move cuts", Form::Share,
     [](const SearchStats& stats) { return stats.counts.first_move_share(); },
     "The share of cut-offs made by the first move tried. The nearer to 100 %, the better the move "
     "ordering."},
    {Id::NullMoveCuts, "Null cuts", Form::Count, counter<&SearchCounts::null_move_cuts>,
     "Positions skipped because they stayed good enough even when the side to move passed."},
    {Id::TableHits, "Table hits", Form::Share,
     [](const SearchStats& stats) { return stats.counts.table_hit_rate(); },
     "The share of look-ups that found the position already in the transposition table."},
    {Id::TableFill, "Table fill", Form::Share,
     [](const SearchStats& stats) { return stats.table_fill; },
     "How much of the transposition table is in use. When it is full, a larger one helps."},
});

constexpr std::string_view kPawnScoreHelp =
    "What this AI makes of the position, in pawns: above zero is good for White. #3 is a mate by "
    "White in three moves, and #−3 one by Black.";

/// Spreads times over a logarithmic plot, which starts at 1.
constexpr double kMicroseconds = 1e6;

PlotPoint plot_point(const Measure& measure, const SearchStats& stats, const SeatFigures& figures) {
  PlotPoint point{.tick = std::to_string(stats.depth)};
  std::string text = figures.text(measure, stats);
  if (measure.form == Form::Score) {
    point.value = figures.advantage(stats.score.value_or(Score{}));
  } else {
    point.value = measure.of(stats) * (measure.form == Form::Seconds ? kMicroseconds : 1);
  }
  if (measure.form == Form::Count) text = with_commas(static_cast<std::uint64_t>(point.value));
  point.read_out = fmt::format("Depth {} · {}", stats.depth, text);
  return point;
}

}  // namespace

SeatFigures::SeatFigures(GameSession& session, Side side)
    : session_(&session),
      side_(side),
      seat_(session.seat(side)),
      veiled_(session.veiled() && !seat_.player.is_human()) {
  if (!seat_.search) return;
  side_ = seat_.search->position.side_to_move();  // the seats may have been swapped since
  if (!veiled_) return;
  const auto hide = [](SearchStats& stats) {
    stats.score.reset();
    stats.line.clear();
  };
  SearchReport& report = seat_.search->report;
  hide(report);
  std::ranges::for_each(report.depths, hide);
  report.variations.clear();
  report.note.clear();
}

const SearchReport* SeatFigures::report() const {
  if (!seat_.search) return nullptr;
  const SearchReport& report = seat_.search->report;
  const bool searched = report.counts.nodes > 0 || report.searching_depth > 0;
  return searched || report.counts_only_nodes ? &report : nullptr;
}

std::string SeatFigures::text(const Measure& measure, const SearchStats& stats) const {
  const double value = measure.of ? measure.of(stats) : 0;
  switch (measure.form) {
    case Form::Whole: return fmt::format("{:.0f}", value);
    case Form::Score: return stats.score ? session_->game().score_text(*stats.score, side_) : "–";
    case Form::Count: return abbreviated(value);
    case Form::Rate: return abbreviated(value) + "/s";
    case Form::Seconds: return duration_text(value);
    case Form::Ratio: return fmt::format("{:.1f}", value);
    case Form::Share: return fmt::format("{:.0f} %", 100 * value);
  }
  return {};
}

double SeatFigures::advantage(const Score& score) const {
  const GameModule& game = session_->game();
  const bool turned = game.score_style == ScoreStyle::Pawns && side_ == Side::Second;
  return (turned ? -score : score).advantage(game.score_scale);
}

bool Measure::is_known(const SearchReport& report) const {
  const bool counts_more = id == Id::Cutoffs || id == Id::FirstMoveShare ||
                           id == Id::NullMoveCuts || id == Id::TableHits;
  // An outside program need not tell its depth or its nodes.
  const bool untold = (id == Id::Depth || id == Id::Branching)
                          ? report.depth == 0
                          : (id == Id::Nodes || id == Id::Speed) && report.counts.nodes == 0;
  return !report.counts_only_nodes ||
         (!counts_more && !untold && (id != Id::TableFill || !report.depths.empty()));
}

std::span<const Measure> all_measures() { return kMeasures; }

const Measure& measure(Id id) { return *std::ranges::find(kMeasures, id, &Measure::id); }

Colour score_colour(const std::optional<Score>& score) {
  const Score::Kind kind = score.value_or(Score{}).kind;
  if (kind == Score::Kind::Win) return palette::kGood;
  return kind == Score::Kind::Loss ? palette::kBad : palette::kText;
}

void measure_tiles(Column& column, std::initializer_list<Id> ids, const SeatFigures& figures) {
  const SearchReport* report = figures.report();
  std::vector<Stat> stats;
  for (const Id id : ids) {
    const Measure& shown = measure(id);
    Stat stat{fmt::format("stat/{}", shown.caption), shown.caption, "–", shown.help,
              palette::kDimText};
    if (id == Id::Score && figures.session().game().score_style == ScoreStyle::Pawns) {
      stat.help = kPawnScoreHelp;
    }
    if (id == Id::Score && figures.veiled()) {
      stat.value = "Hidden";
    } else if (report && shown.is_known(*report)) {
      stat.value = figures.text(shown, *report);
      stat.colour = id == Id::Score ? score_colour(report->score) : palette::kText;
    }
    stats.push_back(std::move(stat));
  }
  stat_tiles(column.row(kTileHeight, theme::kGap), stats);
}

void depth_plot(Rect rect, const Measure& measure, const SeatFigures& figures) {
  const SearchReport* report = figures.report();
  const bool hidden = figures.veiled() && measure.id == Id::Score;
  std::vector<PlotPoint> points;
  if (report && !hidden && measure.is_known(*report)) {
    for (const SearchStats& stats : report->depths) {
      points.push_back(plot_point(measure, stats, figures));
    }
  }
  draw_plot("overlay.plot", rect,
            {points, measure.grows_with_depth(),
             hidden ? "The score is hidden" : "Each finished depth appears here"});
}

void search_status(Column& column, const SeatFigures& figures) {
  Rect row = column.row(22, 6);
  const Seat& seat = figures.seat();
  const SearchReport* report = figures.report();
  if (!report) {
    const char* idle = seat.search ? "Nothing was searched" : "No search yet";
    label(row, seat.player.is_human() ? "Only an AI has statistics" : idle);
    return;
  }
  if (report->searching_depth == 0) {
    label(row, report->note.empty() ? "Last search" : report->note);
    if (!report->note.empty()) tooltip(row, {.body = report->note});
    return;
  }
  const Rect bar =
      Rect::around(row.cut_right(row.w / 2, theme::kGap).centre(), {column.width() / 2, 4});
  label(row,
        measure(Id::Depth).is_known(*report)
            ? fmt::format("Thinking at depth {}", report->searching_depth)
            : "Thinking",
        theme::kLabel.coloured(palette::kAccent));
  progress_bar(bar, static_cast<float>(report->progress), 2);
}

void expected_line(Rect rect, const SeatFigures& figures) {
  if (figures.veiled()) {
    draw_veil("overlay.unveil", rect, figures.session());
    return;
  }
  const SearchReport* report = figures.report();
  const std::string moves = report ? figures.seat().search->position.line_name(report->line) : "";
  tooltip(rect,
          {"Expected line", "The moves that the AI expects if both sides play their best.", moves});
  const Rect heading = rect.cut_top(20);
  label(heading, "Expected line");
  if (report && report->score) {
    label(heading, figures.text(measure(Id::Score), *report),
          theme::kStrong.coloured(score_colour(report->score)).at_right());
  }
  label(rect, moves.empty() ? "–" : moves, {.size = 14, .face = Face::SemiBold});
}

std::string duration_text(double seconds) {
  if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds >= 0.9995) return fmt::format("{:.1f} s", seconds);
  if (seconds >= 0.00995) return fmt::format("{:.0f} ms", seconds * 1e3);
  return seconds >= 0.0009995 ? fmt::format("{:.1f} ms", seconds * 1e3)
                              : fmt::format("{:.0f} µs", seconds * 1e6);
}

}  // namespace ply::ui
