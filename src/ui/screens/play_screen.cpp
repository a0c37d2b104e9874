#include "ui/screens/play_screen.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "play/ladder_tracker.hpp"
#include "ui/analysis_board/analysis_display.hpp"
#include "ui/panels/analysis_pages.hpp"
#include "ui/panels/veil.hpp"
#include "ui/screens/advice_display.hpp"
#include "ui/screens/celebration.hpp"
#include "ui/screens/ladder_display.hpp"
#include "ui/screens/learner_display.hpp"
#include "ui/screens/status.hpp"
#include "ui/widgets/score_graph.hpp"

namespace ply::ui {
namespace {

constexpr float kButtonGap = 6;

void draw_scoreboard(const GameSession& session, Rect row) {
  const int finished = session.scoreboard().games();
  const int number = std::max(1, finished + (session.cursor().finished() ? 0 : 1));
  Canvas canvas = engine::window_canvas();
  canvas.text(fmt::format("Game {}", number), row.at(0, 0.5f),
              {.size = 13, .face = Face::SemiBold});
  canvas.text(count_of(session.scoreboard().draws(), "draw"), row.at(1, 0.5f),
              {.size = 12.5f, .colour = palette::kDimText, .align = Align::Right});
}

void draw_moves_heading(const GameSession& session, Rect row, CommandButtons& buttons) {
  if (!session.cursor().on_main_line()) {
    buttons.button(Command::MainLine, row.cut_right(76).inset(0, 6).moved({6, 0}));
    label(row, "Variation", theme::kStrong.coloured(palette::kSecond));
  } else if (session.analysing()) {
    label(row, "Main line", theme::kStrong);
  } else {
    draw_scoreboard(session, row);
  }
}

/// To the main line's move in place of the one that left it.
void return_to_main_line(GameSession& session) {
  const GameCursor& cursor = session.cursor();
  if (cursor.on_main_line()) return;
  std::size_t ply = 0;
  while (ply < cursor.ply() && cursor.tree().on_main_line(cursor.node_at(ply))) ++ply;
  session.go_to(NodeId::Root);
  session.seek(ply);
}

/// The advice buttons: named where there is room, and highlighted while they are on.
void draw_advice_buttons(const SessionView& view, Rect& row, bool roomy, CommandButtons& buttons) {
  const auto draw = [&](Command command, Icon icon, bool on, bool enabled) {
    const Button spec{.label = roomy ? info_of(command).label : "",
                      .icon = icon,
                      .look = on ? Button::Look::Primary : Button::Look::Plain,
                      .enabled = enabled};
    buttons.button(command, row.cut_left(roomy ? button_width(spec) : row.h + 4, kButtonGap), spec);
  };
  const analysis::AnalysisRunner& analysis_runner = view.analysis_runner();
  if (view.has_human()) {
    draw(Command::Hint, Icon::Bulb, analysis_runner.hinting(), view.session().human_to_move());
  }
  draw(Command::Values, Icon::Eye, analysis_runner.values_shown(), true);
}

void draw_controls(SessionView& view, Demo* demo, Rect row, CommandButtons& buttons) {
  const GameSession& session = view.session();
  const auto next_square = [&] { return row.cut_left(row.h + 4, kButtonGap); };
  const bool watching = !view.has_human();
  const bool roomy = row.w >= 580;
  if (session.analysing()) {
    draw_analysis_controls(view, row, buttons);
    draw_advice_buttons(view, row, roomy, buttons);
    return;
  }
  if (watching) {
    buttons.button(Command::Pause, next_square(),
                   {.icon = session.paused() ? Icon::Play : Icon::Pause});
    buttons.button(Command::Step, next_square(), {.icon = Icon::Step});
  }
  buttons.button(Command::Undo, next_square(), {.icon = Icon::Undo, .enabled = session.can_undo()});
  buttons.button(Command::Redo, next_square(),
                 {.icon = Icon::Redo, .enabled = !session.cursor().at_end()});
  if (watching && demo) {
    draw_advice_buttons(view, row, roomy, buttons);
    demo->draw_speed(row.cut_right(std::min(row.w, 250.0f)));
    return;
  }
  buttons.button(Command::Restart, next_square(),
                 {.icon = Icon::Restart, .enabled = !session.cursor().moves().empty()});
  if (view.board().can_turn())
    buttons.button(Command::TurnBoard, next_square(), {.icon = Icon::Flip});
  draw_advice_buttons(view, row, roomy, buttons);
  const bool ai_to_move = !session.human_to_move() && !session.cursor().outcome();
  buttons.button(Command::MoveNow, row.cut_right(104, kButtonGap), {.enabled = ai_to_move});
  if (const auto human = view.lone_human()) {
    const std::string swap = "Play as " + session.game().side_names[opponent(*human)];
    const bool fits = button_width({.label = swap}) <= row.w + 8;
    buttons.button(Command::SwapSides, row.cut_right(std::min(row.w, 136.0f)),
                   {.label = fits ? swap : "Swap"});
  }
}

void draw_ending_buttons(const GameSession& session, Rect& row, bool crowded,
                         CommandButtons& buttons) {
  using enum Button::Look;
  const bool draws = session.game().ends_by_agreement;
  const bool named = !crowded && row.w >= (draws ? 420.0f : 320.0f);
  const bool roomy = named && row.w >= 500;
  buttons.button(Command::Resign, row.cut_right(named ? 86 : row.h, 2),
                 {.label = named ? "Resign" : "", .icon = Icon::Flag, .look = Quiet});
  if (!draws) return;
  buttons.button(
      Command::OfferDraw, row.cut_right(roomy ? 88 : 44, 2),
      {.label = roomy ? "Offer draw" : "Draw", .look = Quiet, .enabled = session.can_offer_draw()});
}

/// At the right end of the status bar, while a human plays.
void draw_player_buttons(const GameSession& session, Rect& row, bool crowded,
                         CommandButtons& buttons) {
  using enum Button::Look;
  if (!session.cursor().at_end()) {
    buttons.button(Command::LastMove, row.cut_right(row.h, 2), {.icon = Icon::Last, .look = Quiet});
  }
  if (session.looking_back_on_result()) {
    if (!session.human_to_move() && !crowded) {
      buttons.button(Command::Pause, row.cut_right(72, 4), {.label = "Play on", .look = Quiet});
    }
    return;
  }
  if (session.paused() && (session.referee().clock() || !session.human_to_move())) {
    buttons.button(Command::Pause, row.cut_right(108, 8), {.label = "Resume"});
    return;
  }
  if (session.can_resign()) draw_ending_buttons(session, row, crowded, buttons);
  if (session.referee().clock() && !session.cursor().moves().empty() && session.cursor().at_end()) {
    buttons.button(Command::Pause, row.cut_right(row.h, 2), {.icon = Icon::Pause, .look = Quiet});
  }
}

void draw_result_buttons(const SessionView& view, Rect& row, CommandButtons& buttons) {
  const auto news = view.ladder() ? view.ladder()->news() : std::nullopt;
  const bool climbed = news && news->unlocked_next;
  buttons.button(climbed ? Command::Ladder : Command::Rematch, row.cut_right(108, 8),
                 {.look = Button::Look::Primary});
  buttons.button(Command::Review, row.cut_right(80, 8));
}

/// The detail stands beside the headline where both fit, and else below it.
void draw_result(Canvas canvas, const Status& status, Rect area, float slide) {
  const TextStyle large{26, Face::Title, status.colour};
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

void PlayScreen::draw(SessionView& view, Demo* demo, const PlayLayout& layout,
                      CommandButtons& buttons, Notices& notices) {
  draw_rail(view, demo, layout, buttons, notices);
  Rect bar = layout.status;
  if (move_entry_.active(view)) move_entry_.draw(view, bar.cut_left(116, 8));
  if (!move_entry_.complaint().empty()) {
    draw_card(bar);
    draw_remark(move_entry_.complaint(), bar.inset(16, 3));
  } else if (view.session().analysing()) {
    draw_analysis_status(view, bar, buttons);
  } else {
    draw_status(view, bar, buttons);
  }
  draw_controls(view, demo, layout.controls, buttons);
  // Last, so that a dragged piece passes over the rest.
  view.draw(engine::window_canvas());
  if (const auto age = view.victory_age()) draw_confetti(view.board().bounds(), *age);
}

void PlayScreen::draw_rail(SessionView& view, Demo* demo, const PlayLayout& layout,
                           CommandButtons& buttons, Notices& notices) {
  GameSession& session = view.session();
  const Side near =
      view.board().can_turn() ? view.board().bottom() : view.lone_human().value_or(Side::First);
  seats_[near].draw(view, near, layout.near_seat);
  seats_[opponent(near)].draw(view, opponent(near), layout.far_seat);

  Rect moves = layout.moves;
  if (demo) {
    const Rect card = moves.cut_bottom(Demo::kSettingsHeight, theme::kGap);
    if (auto complaint = demo->draw_settings(card)) notices.post(*complaint);
  }
  draw_card(moves);
  Rect heading = moves.cut_top(38).inset(14, 0);
  engine::window_canvas().fill(Rect(heading).cut_bottom(1), palette::kLine);
  if (view.has_human()) {
    buttons.button(Command::TypeMove, heading.cut_right(22, 10).inset(-5, 5),
                   {.icon = Icon::Keyboard,
                    .look = move_entry_.active(view) ? Button::Look::Primary : Button::Look::Quiet,
                    .enabled = !session.ending()});
  }
  draw_moves_heading(session, heading, buttons);
  if (view.ladder() != nullptr && view.lone_human()) {
    draw_ladder_strip(view, moves.cut_bottom(32).inset(6, 3).moved({0, -3}), buttons);
  }
  if (session.cursor().moves().empty()) {
    engine::window_canvas().text(
        "No moves yet", moves.centre(),
        {.size = 13, .colour = palette::kDimText.faded(0.7f), .align = Align::Centre});
  }
  moves_.draw(view, moves.inset(6));
  if (session.veiled() && view.analysis_runner().review() == nullptr) {
    draw_veil("graph.unveil", layout.graph, session);
  } else {
    review_graph("graph", layout.graph, session, view.analysis_runner());
  }
  engine::window_canvas().outline(layout.graph, palette::kLine, theme::kRadius);
}

void PlayScreen::draw_status(const SessionView& view, Rect bar, CommandButtons& buttons) {
  const Status status = with_learner_news(view, status_of(view));
  const bool over = view.verdict().has_value();
  if (!over) banner_.jump_to(0);
  const float banner = engine::animate(banner_, over ? 1 : 0);

  Canvas canvas = engine::window_canvas();
  if (over) canvas.shadow(bar, status.colour.faded(0.35f * banner), 12, 16);
  draw_card(bar);
  Rect rest = bar.inset(8);
  rest.cut_left(8);
  if (over) {
    // The bar itself becomes the banner, so nothing covers the winning line.
    canvas.fill(bar, status.colour.faded(0.14f * banner), 12);
    canvas.outline(bar, status.colour.faded(banner), 12, 1.5f);
    draw_result_buttons(view, rest, buttons);
    if (view.lone_human() && view.lone_human() == view.verdict()->winner) {
      const bool helped = view.session().assisted();
      canvas.image(helped ? "art/star_hollow.svg" : "art/star.svg",
                   rest.cut_left(28, 6).fit(1).moved({-4, 0}),
                   {.tint = palette::kSecond, .zoom = engine::ease::overshoot(banner)});
    }
    draw_result(canvas.faded(banner), status, rest, 16 * (1 - banner));
    return;
  }
  const std::string remark = advice_remark(view);
  if (!view.has_human()) {
    buttons.button(Command::TakeOver, rest.cut_right(108, 8));
  } else {
    draw_player_buttons(view.session(), rest, !remark.empty(), buttons);
  }
  if (!remark.empty()) {
    draw_remark(remark, rest.inset(0, -5));
    return;
  }
  canvas.text(status.headline, {rest.x, bar.centre().y - 9},
              {14.5f, Face::SemiBold, status.colour, Align::Left, rest.w});
  canvas.text(status.detail, {rest.x, bar.centre().y + 10},
              {.size = 12.5f, .colour = palette::kDimText, .max_width = rest.w});
}

void obey(SessionView& view, Command command) {
  GameSession& session = view.session();
  const std::size_t ply = session.cursor().ply();
  switch (command) {
    case Command::Rematch:
      if (session.cursor().outcome()) session.rematch();
      break;
    case Command::Restart: session.restart(); break;
    case Command::Undo: session.undo(); break;
    case Command::Redo: session.redo(); break;
    case Command::MoveNow: session.move_now(); break;
    case Command::Hint: view.analysis_runner().toggle_hint(); break;
    case Command::Values:
      view.analysis_runner().show_values(!view.analysis_runner().values_shown());
      break;
    case Command::Unveil: session.unveil(); break;
    case Command::MainLine: return_to_main_line(session); break;
    case Command::TurnBoard: view.board().set_bottom(opponent(view.board().bottom())); break;
    case Command::EarlierMove:
      if (ply > 0) session.seek(ply - 1);
      break;
    case Command::LaterMove:
      if (!session.cursor().at_end()) session.seek(ply + 1);
      break;
    case Command::FirstMove: session.seek(0); break;
    case Command::LastMove: session.seek(session.cursor().moves().size()); break;
    case Command::Pause: session.set_paused(!session.paused()); break;
    case Command::Step:
      session.set_paused(true);
      session.step();
      break;
    case Command::TakeOver:
      if (view.has_human()) break;
      session.set_player(session.position().side_to_move(), session.game().parse_player("human"));
      session.set_paused(false);
      break;
    default: break;
  }
}

PlayLayout::PlayLayout(Rect window, float board_aspect, float overlay_shown, float seat_extra) {
  // Measures run from those of the smallest window to those of a roomy one.
  const auto across = [t = engine::progress(window.w, 1024, 256)](float tight, float roomy) {
    return std::round(engine::mix(tight, roomy, t));
  };
  const auto down = [t = engine::progress(window.h, 600, 200)](float tight, float roomy) {
    return std::round(engine::mix(tight, roomy, t));
  };
  const float gap = down(8, 12);
  const float overlay_width = across(336, 372);
  const float covered = std::round((overlay_width + 12) * overlay_shown);
  overlay = {window.right() - covered, 12, overlay_width, window.h - 24};

  Rect rest = window;
  rest.cut_right(covered);
  rest = rest.inset(across(14, 20), 0);
  header = rest.cut_top(down(56, 68));
  rest.cut_bottom(12);

  float rail_width = across(192, 220);
  const float rail_gap = across(14, 18);
  const float status_height = down(48, 56);
  const float controls_height = down(34, 38);
  const float seat_height = down(62, 68) + seat_extra;
  const float bars_height = status_height + controls_height + 2 * gap;
  const float board_room = rest.h - bars_height;
  const float stage_width = std::min(rest.w - rail_width - rail_gap, board_room * board_aspect);
  const auto place_stage = [&](Rect stage) {
    controls = stage.cut_bottom(controls_height, gap);
    status = stage.cut_bottom(status_height, gap);
    board = stage;
  };

  constexpr float kLeastMovesHeight = 200;
  const float stacked_height = std::floor(
      std::min(rest.w / board_aspect, board_room - seat_height - kLeastMovesHeight - 2 * gap));
  if (stacked_height * board_aspect >= stage_width) {
    rest =
        rest.inset(std::floor((rest.w - std::max(stacked_height * board_aspect, 600.0f)) / 2), 0);
    place_stage(rest.cut_top(stacked_height + bars_height, gap));
    place_below(rest, seat_height, gap);
    return;
  }

  rail_width = std::floor(std::min(rest.w - rail_gap - stage_width, rail_width + 48));
  rest = rest.inset(std::floor((rest.w - rail_width - rail_gap - stage_width) / 2), 0);
  Rect rail = rest.cut_left(rail_width, rail_gap);
  far_seat = rail.cut_top(seat_height, gap);
  near_seat = rail.cut_bottom(seat_height, gap);
  // Where the board is limited by its width, the graph takes the height that it leaves.
  const float spare = std::floor(board_room - stage_width / board_aspect);
  graph = spare >= 72 ? rest.cut_bottom(spare - gap, gap) : rail.cut_bottom(down(60, 96), gap);
  moves = rail;
  place_stage(rest);
}

void PlayLayout::place_below(Rect rest, float seat_height, float gap) {
  const Rect seats = rest.cut_top(seat_height, gap);
  near_seat = seats.column(0, 2, gap);
  far_seat = seats.column(1, 2, gap);
  graph = rest.h >= 400 ? rest.cut_bottom(std::round(std::min(rest.h * 0.3f, 220.0f)), gap)
                        : rest.cut_right(far_seat.w, gap);
  moves = rest;
}

}  // namespace ply::ui
