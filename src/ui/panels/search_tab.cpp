#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "engine/gui.hpp"
#include "ui/panels/measures.hpp"
#include "ui/panels/tab.hpp"
#include "ui/panels/veil.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/score_graph.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

void tree_tiles(Column& column, const TreeStats& tree) {
  stat_tiles(column.row(kTileHeight, theme::kGap),
             {{"stat/Built", "Built", abbreviated(static_cast<double>(tree.nodes_built)),
               "The positions stored in the tree before any was judged. Pruning afterwards visits "
               "fewer, but cannot save the building."},
              {"stat/Building", "Building", duration_text(tree.build_seconds),
               "The time spent building the tree."},
              {"stat/Evaluating", "Evaluating", duration_text(tree.evaluation_seconds),
               "The time spent scoring the leaves and passing their values up the tree."}});
}

void all_tiles(Column& column, const SeatFigures& figures) {
  const SearchReport* report = figures.report();
  using enum Measure::Id;
  measure_tiles(column, {Depth, Score, Time}, figures);
  measure_tiles(column, {Nodes, Speed, Branching}, figures);
  if (report && report->tree) tree_tiles(column, *report->tree);
  measure_tiles(column, {Cutoffs, TableHits, TableFill}, figures);
  measure_tiles(column, {FirstMoveShare, NullMoveCuts}, figures);
}

struct TableColumn {
  Measure::Id measure;
  float width;
};
constexpr auto kTableColumns = std::to_array<TableColumn>(
    {{Measure::Id::Depth, 38}, {Measure::Id::Score, 62}, {Measure::Id::Nodes, 54}});
constexpr float kTableGutter = 12;
constexpr float kTableRowHeight = 22;

void table_row(Rect row, const SeatFigures& figures, const SearchStats& stats) {
  const std::string line = figures.seat().search->position.line_name(stats.line);
  tooltip(row, {"Depth " + std::to_string(stats.depth), line, duration_text(stats.seconds)});
  for (const auto [id, width] : kTableColumns) {
    const Colour ink = id == Measure::Id::Score ? score_colour(stats.score) : palette::kText;
    label(row.cut_left(width), figures.text(measure(id), stats),
          {.size = 12, .colour = ink, .align = Align::Right});
  }
  row.cut_left(kTableGutter);
  label(row, line, theme::kCaption);
}

/// The deepest first, so that the news stays in one place.
void depth_table(Column& column, const SeatFigures& figures) {
  Rect heading = column.row(kTableRowHeight);
  for (const auto [id, width] : kTableColumns) {
    label(heading.cut_left(width), measure(id).caption, theme::kCaption.at_right());
  }
  heading.cut_left(kTableGutter);
  label(heading, "Line", theme::kCaption);

  const std::vector<SearchStats>& depths = figures.report()->depths;
  for (std::size_t i = 0; i < depths.size(); ++i) {
    const Rect row = column.row(kTableRowHeight);
    if (!in_view(row)) continue;
    if (i % 2 == 0) engine::window_canvas().fill(row, palette::kCard.faded(0.6f), 5);
    table_row(row, figures, depths[depths.size() - 1 - i]);
  }
}

void game_graph(Column& column, GameSession& session) {
  label(column.row(22, 4), "Score across the game");
  if (session.veiled()) {
    draw_veil("overlay.unveil", column.row(72, theme::kGap), session);
    return;
  }
  const GameModule& game = session.game();
  const ScoreHistory history{
      session.scores(), session.cursor().ply(), game.score_scale, game.side_names, {}, {},
      game.score_style};
  if (const auto ply = score_graph("overlay.scores", column.row(72, theme::kGap), history)) {
    session.seek(*ply);
  }
}

/// Every statistic of a seat's latest search, in total and depth by depth.
class SearchTab final : public Tab {
 public:
  Option title() const override {
    return {"Search", "Every statistic of the latest search, in total and depth by depth."};
  }

  void draw(GameSession& session, Side side, Rect rect) override {
    scroll_area("overlay.search", rect, kMargin, [&](Column& column) {
      const SeatFigures figures(session, side);
      search_status(column, figures);
      all_tiles(column, figures);
      choose_measure(column.row(36, 2).inset(0, 4));
      depth_plot(column.row(104, theme::kGap), *plotted_, figures);
      game_graph(column, session);
      const SearchReport* report = figures.report();
      if (report && !report->depths.empty()) depth_table(column, figures);
      keep_height(column, *figures.seat().player.type);
    });
  }

 private:
  void choose_measure(Rect row) {
    const std::span<const Measure> offered = all_measures().subspan(1);  // all but the depth itself
    std::vector<Option> options;
    for (const Measure& each : offered) {
      options.push_back({std::string(each.caption), std::string(each.help)});
    }
    const auto chosen = static_cast<std::size_t>(plotted_ - offered.data());
    plotted_ =
        &offered[combo("overlay.measure", row.cut_right(150), options, chosen).value_or(chosen)];
    label(row, plotted_->grows_with_depth() ? "Per depth (log)" : "Per depth");
  }

  /// Each search starts with an empty table, which would otherwise throw the reader to the top.
  void keep_height(Column& column, const PlayerType& type) {
    if (std::exchange(tallest_for_, &type) != &type) tallest_ = 0;
    tallest_ = std::max(tallest_, column.used());
    column.skip(tallest_ - column.used());
  }

  const PlayerType* tallest_for_ = nullptr;
  float tallest_ = 0;
  const Measure* plotted_ = &measure(Measure::Id::Nodes);
};

}  // namespace

std::unique_ptr<Tab> make_search_tab() { return std::make_unique<SearchTab>(); }

}  // namespace ply::ui
