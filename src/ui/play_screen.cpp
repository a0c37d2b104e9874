#include "ui/play_screen.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "match/ladder/climb.hpp"
#include "ui/advice_display.hpp"
#include "ui/files/replay_display.hpp"
#include "ui/ladder_display.hpp"
#include "ui/learner_display.hpp"
#include "ui/overlay/analysis_pages.hpp"
#include "ui/widgets/score_graph.hpp"
#include "ui/wording.hpp"

namespace ply::ui {
namespace {

constexpr float kButtonGap = 6;

void draw_scoreboard(const Cabinet& cabinet, Rect row) {
  const int finished =
      cabinet.seat(Side::First).wins + cabinet.seat(Side::Second).wins + cabinet.draws();
  const int number = std::max(1, finished + (cabinet.match().final_outcome() ? 0 : 1));
  engine::Canvas canvas = engine::window_canvas();
  canvas.text(fmt::format("Game {}", number), row.at(0, 0.5f),
              {.size = 13, .face = Face::SemiBold});
  canvas.text(count_of(cabinet.draws(), "draw"), row.at(1, 0.5f),
              {.size = 12.5f, .colour = palette::kDimText, .align = Align::Right});
  canvas.fill({row.x, row.bottom() - 1, row.w, 1}, palette::kLine);
}

/// With their names where there is room, and lit while they are on.
void draw_advice_buttons(const Station& station, Rect& row, bool roomy, CommandButtons& buttons) {
  const auto draw = [&](Command command, Icon icon, bool on, bool enabled) {
    const Button spec{.label = roomy ? info_of(command).label : "",
                      .icon = icon,
                      .look = on ? Button::Look::Primary : Button::Look::Plain,
                      .enabled = enabled};
    buttons.button(command, row.cut_left(roomy ? button_width(spec) : row.h + 4, kButtonGap), spec);
  };
  const analysis::Adviser& adviser = station.adviser();
  if (station.has_human()) {
    draw(Command::Hint, Icon::Bulb, adviser.hinting(), station.cabinet().human_to_move());
  }
  draw(Command::Values, Icon::Eye, adviser.values_shown(), true);
}

void draw_controls(Station& station, Demo* demo, Rect row, CommandButtons& buttons) {
  const Cabinet& cabinet = station.cabinet();
  const auto next_square = [&] { return row.cut_left(row.h + 4, kButtonGap); };
  const bool watching = !station.has_human();
  const bool roomy = row.w >= 580;
  if (station.record()) {
    draw_replay_controls(station, row, buttons);
    draw_advice_buttons(station, row, roomy, buttons);
    return;
  }
  if (watching) {
    buttons.button(Command::Pause, next_square(),
                   {.icon = cabinet.paused() ? Icon::Play : Icon::Pause});
    buttons.button(Command::Step, next_square(), {.icon = Icon::Step});
  }
  buttons.button(Command::Undo, next_square(), {.icon = Icon::Undo, .enabled = cabinet.can_undo()});
  buttons.button(Command::Redo, next_square(), {.icon = Icon::Redo, .enabled = cabinet.can_redo()});
  if (watching && demo) {
    draw_advice_buttons(station, row, roomy, buttons);
    demo->draw_speed(row.cut_right(std::min(row.w, 250.0f)));
    return;
  }
  buttons.button(Command::Restart, next_square(),
                 {.icon = Icon::Restart, .enabled = !cabinet.match().moves().empty()});
  if (station.view().can_turn())
    buttons.button(Command::TurnBoard, next_square(), {.icon = Icon::Flip});
  draw_advice_buttons(station, row, roomy, buttons);
  const bool ai_to_move = !cabinet.human_to_move() && !cabinet.match().outcome();
  buttons.button(Command::MoveNow, row.cut_right(104, kButtonGap), {.enabled = ai_to_move});
  if (const auto human = station.lone_human()) {
    const std::string swap = "Play as " + cabinet.game().side_names[opponent(*human)];
    const bool fits = button_width({.label = swap}) <= row.w + 8;
    buttons.button(Command::SwapSides, row.cut_right(std::min(row.w, 136.0f)),
                   {.label = fits ? swap : "Swap"});
  }
}

/// At the right end of the status bar, while a human plays.
void draw_player_buttons(const Cabinet& cabinet, Rect& row, bool crowded, CommandButtons& buttons) {
  using enum Button::Look;
  if (cabinet.paused() && (cabinet.clock() || !cabinet.human_to_move())) {
    buttons.button(Command::Pause, row.cut_right(108, 8), {.label = "Resume"});
    return;
  }
  if (cabinet.can_resign()) {
    buttons.button(Command::Resign, row.cut_right(crowded ? row.h : 92, 2),
                   {.label = crowded ? "" : "Resign", .icon = Icon::Flag, .look = Quiet});
  }
  if (cabinet.clock() != nullptr && !cabinet.match().moves().empty() && cabinet.match().at_end()) {
    buttons.button(Command::Pause, row.cut_right(row.h, 2), {.icon = Icon::Pause, .look = Quiet});
  }
}

void draw_result_buttons(const Station& station, Rect& row, CommandButtons& buttons) {
  const auto news = station.climb() ? station.climb()->news() : std::nullopt;
  const bool climbed = news && news->lit_next;
  buttons.button(climbed ? Command::Ladder : Command::Rematch, row.cut_right(108, 8),
                 {.look = Button::Look::Primary});
  buttons.button(Command::Review, row.cut_right(80, 8));
}

/// The detail stands beside the headline where both fit, and else below it.
void draw_result(engine::Canvas canvas, const Status& status, Rect area, float slide) {
  const engine::TextStyle large{26, Face::Title, status.colour};
  const float headline_width = canvas.text_width(status.headline, large) + 12;
  const bool fits = headline_width + canvas.text_width(status.detail, {.size = 13}) <= area.w;
  area.cut_left(slide);
  if (fits) {
    canvas.text(status.headline, area.at(0, 0.5f), large);
    area.cut_left(headline_width);
    canvas.text(status.detail, area.at(0, 0.54f), {.size = 13});
    return;
  }
  canvas.text(status.headline, {area.x, area.centre().y - 9}, {21, Face::Title, status.colour});
  canvas.text(status.detail, {area.x, area.centre().y + 12}, {.size = 12.5f, .max_width = area.w});
}

}  // namespace

void PlayScreen::draw(Station& station, Demo* demo, const PlayLayout& layout,
                      CommandButtons& buttons, Toast& toast) {
  draw_rail(station, demo, layout, buttons, toast);
  station.record() ? draw_replay_status(station, layout.status, buttons)
                   : draw_status(station, layout.status, buttons);
  draw_controls(station, demo, layout.controls, buttons);
  // Last, so that a dragged piece passes over the rest.
  station.draw(engine::window_canvas());
}

void PlayScreen::draw_rail(Station& station, Demo* demo, const PlayLayout& layout,
                           CommandButtons& buttons, Toast& toast) {
  Cabinet& cabinet = station.cabinet();
  const Side near = station.view().can_turn() ? station.view().bottom()
                                              : station.lone_human().value_or(Side::First);
  seats_[near].draw(station, near, layout.near_seat);
  seats_[opponent(near)].draw(station, opponent(near), layout.far_seat);

  Rect moves = layout.moves;
  if (demo) {
    const Rect card = moves.cut_bottom(Demo::kSettingsHeight, layout.graph.y - moves.bottom());
    if (auto complaint = demo->draw_settings(card)) toast.show(std::move(*complaint));
  }
  draw_card(engine::window_canvas(), moves);
  const Rect heading = moves.cut_top(38).inset(14, 0);
  station.record() ? draw_replay_heading(*station.record(), heading)
                   : draw_scoreboard(cabinet, heading);
  if (station.climb() != nullptr && station.lone_human()) {
    draw_ladder_strip(station, moves.cut_bottom(32).inset(6, 3).moved({0, -3}), buttons);
  }
  if (cabinet.match().moves().empty()) {
    engine::window_canvas().text(
        "No moves yet", moves.centre(),
        {.size = 13, .colour = palette::kDimText.faded(0.7f), .align = Align::Centre});
  }
  if (const auto ply = moves_.draw(station, moves.inset(6))) cabinet.seek(*ply);
  const auto dots = fault_dots(station.adviser().review());
  const ScoreHistory history{station.adviser().scores(),
                             cabinet.match().cursor(),
                             cabinet.game().score_scale,
                             cabinet.game().side_names,
                             dots,
                             station.adviser().start_score()};
  if (const auto ply = score_graph("graph", layout.graph, history)) cabinet.seek(*ply);
  engine::window_canvas().outline(layout.graph, palette::kLine, theme::kRadius);
}

void PlayScreen::draw_status(const Station& station, Rect bar, CommandButtons& buttons) {
  const Status status = with_learner_news(station, status_of(station));
  const bool over = station.verdict().has_value();
  if (!over) banner_.jump_to(0);
  const float banner = engine::animate(banner_, over ? 1 : 0);

  engine::Canvas canvas = engine::window_canvas();
  if (over) canvas.shadow(bar, status.colour.faded(0.35f * banner), 12, 16);
  draw_card(canvas, bar);
  Rect rest = bar.inset(8);
  rest.cut_left(8);
  if (over) {
    // The bar itself becomes the banner, so nothing covers the winning line.
    canvas.fill(bar, status.colour.faded(0.14f * banner), 12);
    canvas.outline(bar, status.colour.faded(banner), 12, 1.5f);
    draw_result_buttons(station, rest, buttons);
    draw_result(canvas.faded(banner), status, rest, 16 * (1 - banner));
    return;
  }
  const std::string remark = advice_remark(station);
  if (!station.has_human()) {
    buttons.button(Command::TakeOver, rest.cut_right(108, 8));
  } else {
    draw_player_buttons(station.cabinet(), rest, !remark.empty(), buttons);
  }
  if (!remark.empty()) {
    draw_remark(remark, rest.inset(0, -5));
    return;
  }
  canvas.text(status.headline, {rest.x, bar.centre().y - 9},
              {14.5f, Face::SemiBold, status.colour});
  canvas.text(status.detail, {rest.x, bar.centre().y + 10},
              {.size = 12.5f, .colour = palette::kDimText, .max_width = rest.w});
}

void obey(Station& station, Command command) {
  Cabinet& cabinet = station.cabinet();
  const std::size_t ply = cabinet.match().cursor();
  switch (command) {
    case Command::Rematch:
      if (cabinet.match().outcome()) cabinet.rematch();
      break;
    case Command::Restart: cabinet.restart(); break;
    case Command::Undo: cabinet.undo(); break;
    case Command::Redo: cabinet.redo(); break;
    case Command::MoveNow: cabinet.move_now(); break;
    case Command::Hint: station.adviser().toggle_hint(); break;
    case Command::Values: station.adviser().show_values(!station.adviser().values_shown()); break;
    case Command::Resign: cabinet.resign(); break;
    case Command::SwapSides: cabinet.swap_seats(); break;
    case Command::TurnBoard: station.view().set_bottom(opponent(station.view().bottom())); break;
    case Command::EarlierMove:
      if (ply > 0) cabinet.seek(ply - 1);
      break;
    case Command::LaterMove:
      if (!cabinet.match().at_end()) cabinet.seek(ply + 1);
      break;
    case Command::FirstMove: cabinet.seek(0); break;
    case Command::LastMove: cabinet.seek(cabinet.match().moves().size()); break;
    case Command::Pause: cabinet.set_paused(!cabinet.paused()); break;
    case Command::Step:
      cabinet.set_paused(true);
      cabinet.step();
      break;
    case Command::TakeOver:
      if (station.has_human()) break;
      cabinet.set_player(cabinet.position().side_to_move(), cabinet.game().parse_player("human"));
      cabinet.set_paused(false);
      break;
    default: break;
  }
}

}  // namespace ply::ui
