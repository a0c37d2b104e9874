#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "analysis/searches/comparison.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"
#include "play/game_session.hpp"
#include "ui/panels/match_card.hpp"
#include "ui/panels/measures.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/tree/picture.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/toolkit_state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

using analysis::Entrant;

/// A quick search is run a few times, since one frame drawn meanwhile could multiply its time.
Decision fastest_run(const PlayerSpec& spec, const Position& position,
                     const SearchControl& control) {
  constexpr int kMostRuns = 7;
  constexpr double kQuickSeconds = 0.1;
  Decision fastest = analysis::decide_afresh(spec, position, control);
  for (int run = 1; run < kMostRuns && fastest.report.seconds < kQuickSeconds; ++run) {
    Decision again = analysis::decide_afresh(spec, position, control);
    if (control.stop.stop_requested()) break;
    if (again.report.seconds < fastest.report.seconds) fastest = std::move(again);
  }
  return fastest;
}

/// Runs the entrants in turn, so that their times can be compared. Those that have a result keep
/// it.
void run_entrants(std::vector<Entrant> entrants, const Position& position, std::uint64_t seed,
                  const std::stop_token& stop, const LatestJob<std::vector<Entrant>>::Post& post) {
  for (Entrant& entrant : entrants) {
    if (entrant.decision || !entrant.failure.empty()) continue;
    try {
      entrant.decision = fastest_run(entrant.spec, position, {.seed = seed, .stop = stop});
    } catch (const std::runtime_error& error) {
      entrant.failure = error.what();
    }
    if (stop.stop_requested()) return;
    post(entrants);
  }
}

struct CompareChart {
  const Position* position;
  std::span<const Entrant> entrants;
  std::size_t chosen = 0;
  bool running = false;
};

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

  Canvas canvas = engine::window_canvas();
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
  const Entrant& entrant = chart.entrants[index];
  const ChartRow cells(row);
  const std::string spec = entrant.spec.text();
  two_lines(cells.player, entrant.title, spec);
  tooltip(cells.player, {entrant.title, spec, entrant.failure});
  if (!entrant.decision) {
    const Rect rest = Rect::between(cells.move.min(), row.max());
    label(rest, entrant.failure, theme::kCaption.coloured(palette::kBad));
    if (entrant.failure.empty())
      label(rest, chart.running ? "Searching…" : "Not run", theme::kCaption);
    return;
  }

  const SearchReport& report = entrant.decision->report;
  two_lines(cells.move, chart.position->move_name(entrant.decision->move),
            report.score ? describe(*report.score) : "");
  for (std::size_t i = 0; const Gauge& gauge : gauges()) {
    double most = 0;
    for (const Entrant& other : chart.entrants) {
      if (other.decision) most = std::max(most, gauge.of(other.decision->report).whole);
    }
    draw_amount(fmt::format("compare.bar/{}/{}", index, gauge.title), cells.bars[i++],
                gauge.of(report), most, gauge.colour);
  }
}

/// A row of bars for each entrant, named "compare.row/N". Returns the one that was clicked.
std::optional<std::size_t> draw_compare_chart(Rect rect, const CompareChart& chart) {
  constexpr float kSide = 16;
  const ChartRow heading(rect.cut_top(26).inset(kSide, 0));
  label(heading.player, "Player", theme::kCaption);
  label(heading.move, "Move", theme::kCaption);
  for (std::size_t i = 0; const Gauge& gauge : gauges()) {
    label(heading.bars[i], gauge.title, theme::kCaption.coloured(gauge.colour));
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

/// Puts one position to several players, and charts what each spent in the board's place.
class CompareTab final : public Tab {
 public:
  explicit CompareTab(TabServices& services) : services_(&services) {}

  Option title() const override {
    return {"Compare", "Run several searches on this position, or a match between two."};
  }
  bool is_per_seat() const override { return false; }
  bool replaces_board() const override { return true; }

  void leave() override {
    stale_ = stale_ || runs_.busy();
    runs_.cancel();
    match_.stop();
  }

  void draw_board_area(GameSession& session, Rect rect, const engine::Input& /*keys*/,
                       float /*dt*/) override {
    refresh(session);
    match_.draw(rect.cut_bottom(MatchCard::kHeight, theme::kGap), session, entrants_, *services_);
    draw_card(rect);
    draw_heading(rect.cut_top(rect.h < 450 ? 84 : 108).inset(16, 10));
    rect.cut_bottom(8);
    chosen_ =
        draw_compare_chart(rect, {&*position_, entrants_, chosen_, runs_.busy()}).value_or(chosen_);
  }

  void draw(GameSession& session, Side /*side*/, Rect rect) override {
    refresh(session);
    draw_actions(rect.cut_bottom(32, 6).inset(kMargin, 0));
    scroll_area("compare.page", rect, kMargin, [&](Column& column) {
      draw_presets(column);
      column.rule();
      draw_row_buttons(column.row(30, 6));
      edit_chosen(column);
    });
    if (stale_) engine::request_frame();
  }

 private:
  void refresh(const GameSession& session) {
    if (std::exchange(game_, &session.game()) != game_) {
      start_ = game_->start_position();
      from_start_ = false;
      enter(analysis::textbook_searches(*game_));
      match_.clear();
    }
    const Position& wanted = from_start_ ? *start_ : session.position();
    if (!position_ || !position_->same_as(wanted)) {
      position_ = wanted;
      forget_results();
    }
    if (std::exchange(stale_, false)) {
      runs_.cancel();
      if (!position_->outcome()) {
        runs_.start(std::bind_front(run_entrants, entrants_, *position_, session.seed()));
      }
    }
    if (auto entrants = runs_.poll()) entrants_ = std::move(*entrants);
    if (runs_.busy()) engine::request_frame(1.0f / 30);
  }

  void enter(std::vector<Entrant> entrants) {
    entrants_ = std::move(entrants);
    chosen_ = 0;
    stale_ = true;
  }

  void forget_results() {
    for (Entrant& entrant : entrants_) entrant = {entrant.title, entrant.spec};
    stale_ = true;
  }

  void draw_heading(Rect rect) const {
    const Miniature& miniature = *services_->miniature;
    CanvasSurface surface(engine::window_canvas());
    paint_miniature(surface, miniature, {*position_, "", miniature.pieces(*position_)},
                    rect.cut_left(rect.h, 16));
    std::string conclusion = runs_.busy() ? "Searching…" : analysis::conclusion_of(entrants_);
    if (position_->outcome())
      conclusion = "The game is over. Undo a move (Z), or search from the start.";
    const TextStyle style{.size = rect.w < 640 ? 13.0f : 15.0f};
    Canvas canvas = engine::window_canvas();
    const float height = canvas.paragraph_height(conclusion, rect.w, style);
    canvas.paragraph(conclusion, {rect.x, rect.centre().y - height / 2}, rect.w, style);
  }

  void draw_presets(Column& column) {
    label(column.row(20, 4), "Presets");
    if (button("compare.textbook", column.row(32, 6),
               {.label = "The three textbook searches",
                .tooltip = "Minimax and both kinds of alpha-beta, from the start of the game"})) {
      enter(analysis::textbook_searches(*game_));
      from_start_ = true;
    }
    if (button("compare.heuristics", column.row(32, 12),
               {.label = "Each heuristic off in turn",
                .tooltip = "Iterative deepening to a fixed depth, to see what each one saves"})) {
      enter(analysis::heuristics_in_turn(*game_));
      from_start_ = false;
    }
    const std::array<Option, 2> places{{{"This position"}, {"The start"}}};
    if (const auto place =
            segmented("compare.position", column.row(32), places, from_start_ ? 1 : 0)) {
      from_start_ = *place == 1;
    }
  }

  void draw_row_buttons(Rect row) {
    constexpr std::size_t kMostEntrants = 16;
    const auto chosen = entrants_.begin() + static_cast<std::ptrdiff_t>(chosen_);
    const bool add = button("compare.add", row.column(0, 3, 6),
                            {.label = "Add",
                             .enabled = entrants_.size() < kMostEntrants,
                             .tooltip = "Add a copy of the chosen row, to change"});
    const bool remove = button(
        "compare.remove", row.column(1, 3, 6),
        {.label = "Remove", .enabled = entrants_.size() > 1, .tooltip = "Remove the chosen row"});
    if (button("compare.tree", row.column(2, 3, 6),
               {.label = "Its tree",
                .enabled = analysis::is_recordable(chosen->spec),
                .tooltip = "Step through the search of the chosen row"})) {
      services_->tree_request = {chosen->spec, *position_};
    }
    if (add) {
      entrants_.push_back(analysis::entrant_of(chosen->spec));
      chosen_ = entrants_.size() - 1;
    } else if (remove) {
      entrants_.erase(chosen);
      chosen_ = std::min(chosen_, entrants_.size() - 1);
    }
    stale_ = stale_ || add || remove;
  }

  void edit_chosen(Column& column) {
    PlayerSpec spec = entrants_[chosen_].spec;
    std::vector<const PlayerType*> types;
    for (const PlayerType& type : game_->players) {
      if (!PlayerSpec(type).is_human()) types.push_back(&type);
    }
    const std::string caption = fmt::format("Row {}", chosen_ + 1);
    if (const auto* picked = player_combo("compare.player", column, caption, types, spec.type)) {
      spec = spec.resolved().changed_to(*picked);
    }
    if (editor_.draw(column, spec.settings, {.mark_changes = true})) drop_unfit_overrides(spec);
    if (spec == entrants_[chosen_].spec) return;
    entrants_[chosen_] = analysis::entrant_of(spec);
    stale_ = true;
  }

  void draw_actions(Rect row) {
    if (button("compare.run", row.column(0, 2, 6),
               {.label = runs_.busy() ? "Stop" : "Run again"})) {
      runs_.busy() ? runs_.cancel() : forget_results();
    }
    const bool any = std::ranges::any_of(
        entrants_, [](const Entrant& entrant) { return entrant.decision.has_value(); });
    if (button("compare.csv", row.column(1, 2, 6),
               {.label = "Export CSV",
                .enabled = any,
                .tooltip = "Save the figures for a spreadsheet"})) {
      services_->export_file("Export the comparison", "comparison.csv",
                             [position = *position_, entrants = entrants_] {
                               return analysis::comparison_csv(position, entrants);
                             });
    }
  }

  TabServices* services_;
  const GameModule* game_ = nullptr;
  std::optional<Position> start_;
  bool from_start_ = false;
  std::optional<Position> position_;
  std::vector<Entrant> entrants_;
  std::size_t chosen_ = 0;
  bool stale_ = false;  // the entrants have changed since the runs were started
  LatestJob<std::vector<Entrant>> runs_;
  MatchCard match_;
  SettingsEditor editor_{"compare.setting", &services_->file_request};
};

}  // namespace

std::unique_ptr<Tab> make_compare_tab(TabServices& services) {
  return std::make_unique<CompareTab>(services);
}

}  // namespace ply::ui
