#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/searches/repeat.hpp"
#include "analysis/searches/typed_tree_game.hpp"
#include "core/latest_job.hpp"
#include "core/text.hpp"
#include "engine/gui.hpp"
#include "play/game_session.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/panels/tab.hpp"
#include "ui/tree/legend.hpp"
#include "ui/tree/tree_view.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

/// A search small enough to follow by eye, and in the textbook's order, unless it says otherwise.
PlayerSpec sized_for_watching(PlayerSpec spec) {
  Settings& settings = spec.settings;
  const auto suggest = [&](std::string_view key, const SettingValue& value) {
    if (settings.has(key) && !settings.is_given(key)) settings.set(key, value);
  };
  settings.reset("nodes");
  settings.reset("timeout_ms");
  suggest("depth", std::int64_t{3});
  if (settings.has("depth")) suggest("quick_wins", false);
  if (analysis::is_sampling(spec)) suggest("nodes", std::int64_t{200});
  return analysis::without_handover(std::move(spec));
}

void draw_legend(Column& column, const Legend& legend) {
  for (const Legend::Entry& entry : legend.entries) {
    const Colour colour = colour_of(entry.tone);
    Rect row = column.row(22);
    engine::window_canvas().outline(Rect::around(row.cut_left(12, 8).centre(), {12, 14}), colour, 3,
                                    2);
    label(row.cut_left(68), entry.name, theme::kCaption.coloured(colour));
    label(row, entry.meaning, theme::kCaption);
  }
  column.skip(6);
  for (const std::string_view note : legend.notes) column.paragraph(note, theme::kCaption, 6);
  column.paragraph("Drag to pan and scroll to zoom. Click a node to open it and read about it.",
                   theme::kCaption, 6);
}

std::string tile_figure(std::uint64_t count) {
  return count < 1'000'000 ? with_commas(count) : abbreviated(static_cast<double>(count));
}

/// `replay` may be null.
std::vector<Stat> totals_of(const Replay* replay) {
  const SearchCounts counts = replay ? replay->search().decision.report.counts : SearchCounts{};
  if (replay && replay->samples()) {
    return {
        {"tree.iterations", "Iterations", tile_figure(counts.nodes), "The walks down the tree."},
        {"tree.nodes", "Nodes", tile_figure(replay->recording().nodes.size()),
         "The positions in the recorded tree. An iteration adds one, unless it comes to the "
         "end of the game."},
        {"tree.depth", "Depth", std::to_string(replay->search().decision.report.depth),
         "The plies to the deepest position in the tree."}};
  }
  return {
      {"tree.nodes", "Nodes", tile_figure(counts.nodes), "The positions visited, over all passes."},
      {"tree.cutoffs", "Cut-offs", tile_figure(counts.cutoffs),
       "The nodes at which a move made the rest pointless, even if it was the last."},
      {"tree.hits", "Table hits", tile_figure(counts.table_hits),
       "The positions found in the table. The tree marks those whose value it could use."}};
}

/// The box in which a tree is typed, and the search that is to run on it.
class TypedTreeEditor {
 public:
  /// Of the latest text that could be read.
  TreeRequest request() const { return {analysis::left_to_right(*search_), root_}; }

  void draw(Column& column) {
    if (auto typed = text_area("tree.text", column.row(84, 6), {text_, "", "((3 12 8)(2 4 6))"})) {
      text_ = std::move(*typed);
      read();
    }
    column.error(error_, 6);
    column.paragraph(
        "Brackets hold a node's children, and numbers are leaves. MAX moves at the top.",
        theme::kCaption, 8);
    const std::vector<const PlayerType*> types = analysis::recordable_players(*game_);
    if (const auto* picked = player_combo("tree.player", column, "Search", types, search_)) {
      search_ = picked;
      engine::request_frame();
    }
  }

 private:
  void read() {
    try {
      root_ = game_->parse_position(text_);
      error_.clear();
    } catch (const InputError& error) {
      error_ = capitalised(error.what());
    }
    engine::request_frame();
  }

  const GameModule* game_ = &analysis::typed_tree_game();
  const PlayerType* search_ = &game_->player_type("alphabeta");
  Position root_ = game_->start_position();
  std::string text_ = root_.text();
  std::string error_;
};

/// Records a search of the position on the board or of a typed tree, and shows it in the board's
/// place.
class TreeTab final : public Tab {
 public:
  explicit TreeTab(TabServices& services) : services_(&services) {}

  Option title() const override {
    return {"Tree", "Step through a real search of this position, and see what it prunes."};
  }
  bool is_per_seat() const override { return false; }
  bool replaces_board() const override { return true; }

  void leave() override {
    if (recorder_.busy()) asked_.reset();
    recorder_.cancel();
  }

  void draw_board_area(GameSession& session, Rect rect, const engine::Input& keys,
                       float dt) override {
    refresh(session);
    if (view_) {
      const auto offer = [&](Rect& row) { services_->projector.offer(slide(), row); };
      services_->projector.shows("tree") ? offer(rect) : draw_view(rect, keys, dt, offer);
      return;
    }
    engine::window_canvas().fill(rect, palette::kPanel, 12);
    label(rect.inset(16), why_empty(),
          {.size = 15, .colour = palette::kDimText, .align = Align::Centre});
  }

  void draw(GameSession& session, Side /*side*/, Rect rect) override {
    refresh(session);
    draw_exports(rect.cut_bottom(32, 6).inset(kMargin, 0));
    scroll_area("tree.page", rect, kMargin, [&](Column& column) {
      choose_subject(column.row(30, 8));
      draw_totals(column);
      if (typing_) {
        typed_.draw(column);
      } else {
        draw_sources(column, session);
        draw_search(column);
      }
      column.rule();
      if (!typing_) draw_close_up(column);
      if (view_) draw_legend(column, legend_);
    });
  }

 private:
  using Search = std::shared_ptr<const analysis::RecordedSearch>;

  void draw_view(Rect rect, const engine::Input& keys, float dt,
                 const std::function<void(Rect&)>& more_buttons = {}) {
    if (!view_) return;
    if (auto deeper = view_->draw(rect, keys, dt, more_buttons)) root_ = std::move(deeper);
  }

  Slide slide() {
    return {"tree", view_->replay().game().title, [this] { return tree_figure(view_->snapshot()); },
            [this](Rect rect, const engine::Input& keys, float dt) { draw_view(rect, keys, dt); }};
  }

  void refresh(const GameSession& session) {
    if (std::exchange(game_, &session.game()) != game_) {
      spec_ = sized_for_watching(game_->parse_player("alphabeta"));
      view_.reset();
      repeat_.reset();
      typing_ = false;
    }
    if (!on_board_ || !on_board_->same_as(session.position())) root_.reset();
    on_board_ = session.position();
    if (auto request = std::exchange(services_->tree_request, std::nullopt)) adopt(*request);

    const TreeRequest wanted =
        typing_ ? typed_.request() : TreeRequest{*spec_, root_ ? *root_ : *on_board_};
    if (!asked_ || asked_->spec != wanted.spec || !asked_->position.same_as(wanted.position)) {
      record(wanted, session.seed());
    }
    if (auto search = recorder_.poll()) present(std::move(*search));
    if (!recorder_.failure().empty()) view_.reset();
    if (recorder_.busy()) engine::request_frame(1.0f / 30);
    services_->tree_nodes =
        view_ && !recorder_.busy() ? view_->replay().recording().nodes.size() : 0;
  }

  void adopt(const TreeRequest& request) {
    typing_ = false;
    spec_ = request.spec.resolved();
    repeat_.reset();
    root_.reset();
    if (!request.position.same_as(*on_board_)) root_ = request.position;
  }

  void record(const TreeRequest& request, std::uint64_t seed) {
    asked_ = request;
    if (repeat_ &&
        (repeat_->spec != request.spec || !repeat_->turn.position.same_as(request.position))) {
      repeat_.reset();
    }
    recorder_.start(
        [request, seed, repeat = repeat_](const std::stop_token& stop, const auto& post) {
          if (request.position.outcome())
            throw InputError("The game is over. Undo a move (Z) to search");
          post(std::make_shared<const analysis::RecordedSearch>(
              repeat ? analysis::record_repeat(*repeat, stop)
                     : analysis::record_search(request.spec, request.position, seed, stop)));
        });
  }

  void present(Search search) {
    earlier_nodes_.reset();
    if (view_ && view_->replay().search().root.same_as(search->root) &&
        !view_->replay().samples() && search->recording.method != Recording::Method::Sampling) {
      earlier_nodes_ = view_->replay().search().decision.report.counts.nodes;
    }
    view_.reset();
    needed_no_search_ = search->recording.method == Recording::Method::Proving;
    if (!search->recording.steps.empty()) {
      const GameModule& game = typing_ ? analysis::typed_tree_game() : *game_;
      view_.emplace(Replay(game, std::move(search)), *services_->miniature);
      legend_ = legend_of(view_->replay());
    }
  }

  std::string why_empty() const {
    if (recorder_.busy()) return "Searching…";
    if (!recorder_.failure().empty()) return recorder_.failure();
    if (needed_no_search_) {
      return "The solver needed no search: its opening book, or a look one move ahead, has the "
             "answer";
    }
    return "The search reached its limit before it had visited anything";
  }

  void choose_subject(Rect row) {
    const std::array<Option, 2> subjects{
        {{"This position"}, {"A typed tree", "Search a tree that you type as nested numbers."}}};
    if (const auto picked = segmented("tree.subject", row, subjects, typing_ ? 1 : 0)) {
      typing_ = *picked == 1;
      view_.reset();
      engine::request_frame();
    }
  }

  void draw_totals(Column& column) const {
    stat_tiles(column.row(54, 2), totals_of(view_ ? &view_->replay() : nullptr));
    const Rect note = column.row(24, 2);
    if (recorder_.busy()) {
      label(note, "Searching…", theme::kCaption.coloured(palette::kAccent));
    } else if (view_ && repeat_) {
      const bool same = repeat_->matches(view_->replay().search().decision);
      label(note,
            same ? "The search of the game, node for node"
                 : "Like the search of the game, but not the same",
            same ? theme::kStrong.coloured(palette::kGood) : theme::kCaption);
    } else if (view_ && earlier_nodes_) {
      const double change =
          static_cast<double>(view_->replay().search().decision.report.counts.nodes) /
          static_cast<double>(*earlier_nodes_);
      std::string text = "As many nodes as before this change";
      if (change < 1)
        text = fmt::format("{:.0f}% fewer nodes than the {} before", std::floor(100 - 100 * change),
                           tile_figure(*earlier_nodes_));
      if (change > 1)
        text =
            fmt::format("{:.1f} times the {} nodes before", change, tile_figure(*earlier_nodes_));
      label(note, text, theme::kStrong.coloured(change > 1 ? palette::kBad : palette::kGood));
    } else if (view_ && view_->replay().samples()) {
      label(note, "Step with Right to follow an iteration", theme::kCaption);
    } else {
      label(note, "Change the search to see what it saves", theme::kCaption);
    }
  }

  void draw_sources(Column& column, const GameSession& session) {
    if (root_ && button("tree.home", column.row(30, 6),
                        {.label = "Back to the position on the board", .icon = Icon::Back})) {
      root_.reset();
    }
    for (const Side side : kSides) {
      const PlayerSpec& player = session.seat(side).player;
      if (!player.is_human() && !analysis::is_recordable(player)) {
        column.paragraph(fmt::format("{} ({}) has no tree of its own to show",
                                     game_->side_names[side], player.label()),
                         theme::kCaption, 6);
      }
      if (!analysis::can_repeat(session, side)) continue;
      const std::string text = fmt::format("Repeat {}'s last search", game_->side_names[side]);
      if (button(fmt::format("tree.seat/{}", id_of(side)), column.row(30, 6),
                 {.label = text,
                  .tooltip = "Record it again, with the same position, settings and seed"})) {
        analysis::Repeat repeat = analysis::repeat_of(session, side);
        adopt({repeat.spec, repeat.turn.position});
        repeat_ = std::move(repeat);
        record({*spec_, repeat_->turn.position}, session.seed());
      }
    }
  }

  void draw_search(Column& column) {
    const std::vector<const PlayerType*> types = analysis::recordable_players(*game_);
    if (const auto* picked = player_combo("tree.player", column, "Search", types, spec_->type)) {
      spec_ = sized_for_watching(spec_->changed_to(*picked));
    }

    Settings& settings = spec_->settings;
    if (settings.has("table_move")) {
      const bool on = analysis::orders_moves(settings);
      const Rect row = column.row(30);
      if (toggle("tree.ordering", row, "Try the likeliest moves first", on)) {
        analysis::set_move_ordering(settings, !on);
      }
      tooltip(row, {"Move ordering",
                    "The sooner a good move is tried, the more of the others are skipped."});
    }
    editor_.draw(column, settings, {.except_key = "threads"});
    if (asked_ && asked_->spec != *spec_) engine::request_frame();
  }

  /// Draws the chosen node's board in the room that the key leaves, since a card's is tiny.
  void draw_close_up(Column& column) {
    constexpr float kKeyHeight = 218;
    const float side = std::floor(std::clamp(column.rest().h - kKeyHeight, 176.0f, 280.0f));
    const Rect row = column.row(side + 8).inset(0, 4);
    if (!view_) return;
    CanvasSurface surface(engine::window_canvas());
    paint_miniature(surface, *services_->miniature, view_->position_in_focus(), row.fit(1));
  }

  void draw_exports(Rect row) {
    if (button("tree.dot", row,
               {.label = "Export DOT",
                .enabled = view_.has_value(),
                .tooltip = "Save the tree as it is unfolded, for Graphviz"})) {
      services_->export_file("Export the tree", "tree.dot",
                             [tree = view_->snapshot()] { return tree_dot(tree); });
    }
  }

  TabServices* services_;
  const GameModule* game_ = nullptr;
  std::optional<PlayerSpec> spec_;
  std::optional<Position> on_board_;
  std::optional<Position> root_;  // where it is not the position on the board
  std::optional<TreeRequest> asked_;
  std::optional<analysis::Repeat> repeat_;  // set while the recording repeats a seat's own search
  bool typing_ = false;                     // the typed tree is on show
  TypedTreeEditor typed_;
  Legend legend_;
  bool needed_no_search_ = false;
  LatestJob<Search> recorder_;
  std::optional<TreeView> view_;
  std::optional<std::uint64_t> earlier_nodes_;  // of the search before, from the same position
  SettingsEditor editor_{"tree.setting", &services_->file_request};
};

}  // namespace

std::unique_ptr<Tab> make_tree_tab(TabServices& services) {
  return std::make_unique<TreeTab>(services);
}

}  // namespace ply::ui
