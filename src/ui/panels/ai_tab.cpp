#include <imgui.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/error.hpp"
#include "engine/gui.hpp"
#include "play/levels.hpp"
#include "ui/panels/console_view.hpp"
#include "ui/panels/measures.hpp"
#include "ui/panels/settings_editor.hpp"
#include "ui/panels/tab.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/text_input.hpp"
#include "ui/widgets/tooltip.hpp"

namespace ply::ui {
namespace {

/// The heart of a search at a glance. The plot takes what room there is, or gives way.
void draw_summary(const SeatFigures& figures, Rect rect) {
  using enum Measure::Id;
  const Seat& seat = figures.seat();
  constexpr float kLeastPlotHeight = 76;
  rect.cut_bottom(kExpectedLineHeight, 4);
  Column column(rect);
  column.rule();
  // A player that takes no time limit does not search, and would leave every figure blank.
  const PlayerSpec player = seat.player.resolved();
  if (player.type->create && !player.settings.has("timeout_ms") && !figures.report()) {
    label(column.row(28), "How it plays", theme::kStrong);
    column.paragraph(player.type->help, theme::kBody, 10);
    column.paragraph(
        "It has no search to show. Raise the level or choose another player to watch one.",
        theme::kCaption);
    return;
  }
  search_status(column, figures);
  measure_tiles(column, {Depth, Nodes, Speed}, figures);
  if (column.rest().h >= kTileHeight) {
    measure_tiles(column, {Cutoffs, TableHits, Branching}, figures);
  }
  if (column.rest().h >= kLeastPlotHeight) {
    label(column.row(22), "Nodes per depth (log)");
    depth_plot(column.row(column.rest().h, 4).inset(0, 2), measure(Nodes), figures);
  }
  expected_line(column.row(kExpectedLineHeight), figures);
}

bool is_agent(const PlayerSpec& player) { return player.type->name == "agent"; }

/// What the user's own program says of its move, above what it has printed.
void draw_program_summary(const SeatFigures& figures, ConsoleView& console, Rect rect) {
  using enum Measure::Id;
  const Seat& seat = figures.seat();
  Column column(rect);
  column.rule();
  const std::string program = seat.player.own_program();
  if (program.empty()) {
    label(column.row(28), "Play against your own code", theme::kStrong);
    column.paragraph(seat.player.type->help, theme::kBody, 10);
    column.paragraph(
        "Choose its file with the folder button. To start from one that works, copy "
        "random_agent.py from Plyground's examples folder.",
        theme::kCaption);
    return;
  }
  // A fault ends the game and leaves no figures, and then the traceback needs the room.
  if (seat.search || !figures.session().cursor().outcome()) {
    search_status(column, figures);
    measure_tiles(column, {Depth, Nodes, Time}, figures);
    expected_line(column.row(kExpectedLineHeight), figures);
  }
  console.draw(program, column.rest());
}

/// A seat's player and settings, above a summary of its search that stays in view.
class AiTab final : public Tab {
 public:
  explicit AiTab(TabServices& services)
      : settings_("setting", &services.file_request), console_(services.projector) {}

  Option title() const override {
    return {"AI", "Choose who plays this side, and retune it even while it thinks."};
  }

  void draw(GameSession& session, Side side, Rect rect) override {
    PlayerSpec player = session.seat(side).player;
    const bool own = is_agent(player) || !player.own_program().empty();
    const float least_summary = (rect.h < 600 ? 160.0f : 320.0f) + (own ? 110.0f : 0.0f);
    const Rect room = Rect(rect).cut_top(rect.h - least_summary);
    const float height = scroll_area("overlay.settings", room, kMargin, [&](Column& column) {
      edit(column, session.game(), side, player);
    });
    if (player != session.seat(side).player) {
      session.set_player(side, std::move(player));
      spec_error_.clear();
      engine::request_frame();
    }
    rect.cut_top(std::min(height, room.h));
    if (own) {
      draw_program_summary({session, side}, console_, rect.inset(kMargin, 0));
    } else {
      draw_summary({session, side}, rect.inset(kMargin, 0));
    }
  }

 private:
  void edit(Column& column, const GameModule& game, Side side, PlayerSpec& player) {
    if (!is_agent(player)) edit_level(column, game, side, player);
    choose_player(column, game, side, player);
    if (player.is_human()) {
      column.paragraph("Move the Level slider or choose a player to hand this side to an AI.",
                       theme::kCaption);
      return;
    }
    // A level shows the settings that it stands for, and changing one leaves the levels behind.
    PlayerSpec algorithm = player.resolved();
    if (settings_.draw(column, algorithm.settings, {.mark_changes = !player.is_preset()})) {
      algorithm.name = player.name;
      player = std::move(algorithm);
    }
    column.skip(4);
    edit_spec(column, game, player);
  }

  void edit_level(Column& column, const GameModule& game, Side side, PlayerSpec& player) {
    const auto type = std::ranges::find_if(
        game.players, [](const PlayerType& each) { return static_cast<bool>(each.preset); });
    if (type == game.players.end()) return;
    std::optional<PlayerSpec>& level = levels_[side];
    if (player.type == &*type) level = player;
    if (!level || level->type != &*type) level.emplace(*type);
    // On a card of its own: it is the one control that a newcomer needs.
    const Rect card = column.row(type->rating ? 64 : 46, 6);
    engine::window_canvas().fill(card, palette::kCard, theme::kRadius);
    Column inside(card.inset(12, 8));
    const bool by_rating = rating_of(*level) && !plain_level(*level);
    if (level_.draw(inside, level->settings,
                    {.dormant = player.type != level->type || by_rating, .headline = true})) {
      if (by_rating) level = level_player(game, level->settings.small("n"));
      drop_unfit_overrides(*level);
      player = *level;
    }
    if (!type->rating) return;
    const std::string rating = rating_text(player);
    label(inside.row(16), rating.empty() ? "Only the levels are rated" : rating, theme::kCaption);
  }

  void choose_player(Column& column, const GameModule& game, Side side, PlayerSpec& player) {
    std::vector<const PlayerType*> types;
    types.reserve(game.players.size());
    for (const PlayerType& type : game.players) types.push_back(&type);
    const Rect row = column.rest().cut_top(34);
    const std::string plays_as =
        player.is_preset() ? player.type->label + " · " + player.resolved().label() : "";
    const PlayerType* picked =
        player_combo("overlay.player", column, "Player", types, player.type, plays_as);
    tooltip(row, {player.type->label, player.type->help, plays_as});
    if (!picked) return;
    const std::optional<PlayerSpec>& level = levels_[side];
    player = level && level->type == picked ? *level : player.resolved().changed_to(*picked);
    if (is_agent(player)) settings_.choose_program("cmd");
  }

  void edit_spec(Column& column, const GameModule& game, PlayerSpec& player) {
    Rect row = column.row(28, 2);
    const PlayerSpec defaults(*player.type);
    const std::string text = player.text();
    if (button("overlay.reset", row.cut_right(row.h, 2),
               {.icon = Icon::Restart,
                .look = Button::Look::Quiet,
                .enabled = player != defaults,
                .tooltip = "Reset every setting to its default"})) {
      player = defaults;
    }
    if (button("overlay.copy", row.cut_right(row.h, 4),
               {.icon = text == copied_ ? Icon::Check : Icon::Copy,
                .look = Button::Look::Quiet,
                .tooltip = "Copy this spec"})) {
      copied_ = text;
      ImGui::SetClipboardText(text.c_str());
    }

    engine::window_canvas().fill(row, palette::kWell.faded(0.6f), 6);
    const auto typed = field("overlay.spec", row, {text, text, {}, theme::kCaption});
    tooltip(row, {"Player spec",
                  "This player as the command line takes it. Click to type or paste "
                  "another.",
                  text});
    try {
      if (typed) player = game.parse_player(*typed);
    } catch (const InputError& error) {
      spec_error_ = error.what();
    }
    column.error(spec_error_);
  }

  SettingsEditor level_{"level"};
  SettingsEditor settings_;
  ConsoleView console_;
  PerSide<std::optional<PlayerSpec>> levels_;  // the level that each seat had last
  std::string copied_;
  std::string spec_error_;
};

}  // namespace

std::unique_ptr<Tab> make_ai_tab(TabServices& services) {
  return std::make_unique<AiTab>(services);
}

}  // namespace ply::ui
