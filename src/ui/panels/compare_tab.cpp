#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "analysis/searches/comparison.hpp"
#include "analysis/searches/recorded_search.hpp"
#include "engine/gui.hpp"
#include "play/game_session.hpp"
#include "ui/panels/compare_chart.hpp"
#include "ui/panels/match_card.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/tree/picture.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {
namespace {

using analysis::Entrant;

/// Runs the entrants in turn, so that their times can be compared. Those that have a result keep
/// it.
void run_entrants(std::vector<Entrant> entrants, const Position& position, std::uint64_t seed,
                  const std::stop_token& stop, const LatestJob<std::vector<Entrant>>::Post& post) {
  for (Entrant& entrant : entrants) {
    if (entrant.decision || !entrant.failure.empty()) continue;
    try {
      entrant.decision =
          analysis::decide_for_timing(entrant.spec, position, {.seed = seed, .stop = stop});
    } catch (const std::runtime_error& error) {
      entrant.failure = error.what();
    }
    if (stop.stop_requested()) return;
    post(entrants);
  }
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
    const CompareChart chart{*position_, entrants_, runs_.busy(), game_->score_style};
    Rect heading = rect.cut_top(rect.h < 450 ? 84 : 108);
    Rect corner = heading.cut_right(Projector::kButtonsWidth + 8).cut_top(44).inset(8, 7);
    services_->projector.offer({"comparison", game_->title, [&] { return compare_figure(chart); }},
                               corner);
    draw_heading(heading.inset(16, 10));
    rect.cut_bottom(8);
    chosen_ = draw_compare_chart(rect, chart, chosen_).value_or(chosen_);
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
