#include "ui/files/replay_display.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/files/game_text.hpp"
#include "ui/files/opened_game.hpp"
#include "ui/screens/advice_display.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/screens/status.hpp"

namespace ply::ui {
namespace {

std::string result_in_words(const GameModule& game, const OpenedGame& record) {
  for (const Side side : kSides) {
    if (record.points(side) == "1") return game.side_names[side] + " won";
  }
  return "Drawn";
}

Status replay_status(const SessionView& view) {
  const OpenedGame& record = *view.record();
  const GameSession& session = view.session();
  const GameCursor& cursor = session.cursor();
  // Only the arcade's own saves, which name their players' specs, say why a game was given up.
  const bool own_save = !cursor.tree().info().players[Side::First].empty();
  const auto outcome = own_save ? cursor.outcome() : cursor.position().outcome();
  Status status{"Start of the game",
                session.game().side_names[cursor.position().side_to_move()] + " to move.",
                palette::kText};
  if (outcome) status.detail = fmt::format("The game is over: {}.", describe(outcome->reason));
  const Notes& notes = cursor.notes_at(cursor.ply());
  if (cursor.ply() > 0) {
    const std::string marks = excerpt(marks_text(notes), 12);
    status.headline = numbered_move(session.game(), cursor, cursor.ply() - 1);
    status.headline += marks.empty() || marks.find_first_of("!?") == 0 ? marks : ' ' + marks;
  }
  if (!record.follows_file(cursor, cursor.ply())) {
    status.headline = "Side line: " + status.headline;
    status.colour = palette::kSecond;
  }
  if (cursor.at_end() && !record.strays(cursor) && !record.points(Side::First).empty()) {
    if (!outcome) status.detail = "The game ends here.";
    status.headline += "  ·  " + result_in_words(session.game(), record);
    status.colour = palette::kAccent;
  }
  const std::string comment = prose_of(notes.comment);
  if (!comment.empty()) status.detail = excerpt(comment);
  return status;
}

}  // namespace

void draw_replay_status(const SessionView& view, Rect bar, CommandButtons& buttons) {
  const GameCursor& cursor = view.session().cursor();
  engine::Canvas canvas = engine::window_canvas();
  draw_card(bar);
  Rect rest = bar.inset(8);
  rest.cut_left(8);
  buttons.button(Command::PlayOn, rest.cut_right(88, 6),
                 {.look = Button::Look::Primary, .enabled = !cursor.position().outcome()});
  if (view.record()->strays(cursor)) {
    buttons.button(Command::MainLine, rest.cut_right(90, 8));
  }
  if (const std::string remark = advice_remark(view); !remark.empty()) {
    draw_remark(remark, rest.inset(0, -5));
    return;
  }
  const Status status = replay_status(view);
  canvas.text(
      status.headline, {rest.x, bar.centre().y - 9},
      {.size = 14.5f, .face = Face::SemiBold, .colour = status.colour, .max_width = rest.w});
  canvas.text(status.detail, {rest.x, bar.centre().y + 10},
              {.size = 12.5f, .colour = palette::kDimText, .max_width = rest.w});
}

void draw_replay_controls(const SessionView& view, Rect& row, CommandButtons& buttons) {
  const GameCursor& cursor = view.session().cursor();
  const auto square = [&](Command command, Icon icon, bool enabled) {
    buttons.button(command, row.cut_left(row.h + 4, 6), {.icon = icon, .enabled = enabled});
  };
  square(Command::FirstMove, Icon::First, cursor.ply() > 0);
  square(Command::EarlierMove, Icon::Earlier, cursor.ply() > 0);
  square(Command::LaterMove, Icon::Later, !cursor.at_end());
  square(Command::LastMove, Icon::Last, !cursor.at_end());
  if (view.board().can_turn()) square(Command::TurnBoard, Icon::Flip, true);
  buttons.button(Command::Review, row.cut_right(80, 6), {.enabled = !cursor.moves().empty()});
}

void draw_replay_heading(const OpenedGame& record, Rect row) {
  engine::window_canvas().fill({row.x, row.bottom() - 1, row.w, 1}, palette::kLine);
  const std::string_view result = result_figures(record.source.summary().result);
  row.cut_right(label(row, result.empty() ? "unfinished" : result, theme::kLabel.at_right()), 6);
  label(row, "Game " + with_commas(record.source.index + 1), theme::kStrong);
}

void draw_replay_standing(const SessionView& view, Side side, Rect row) {
  const OpenedGame& record = *view.record();
  const auto time = recorded_clock(view.session().cursor(), side);
  row.cut_right(label(row, time ? clock_text(*time) : std::string(record.points(side)),
                      theme::kStrong.at_right()),
                4);
  label(row, side_caption(view.session().game(), view.session().cursor().tree().info(), side),
        theme::kCaption);
}

void draw_replay_marks(const SessionView& view, std::size_t index, Rect rest, bool reviewed) {
  const GameCursor& cursor = view.session().cursor();
  const Notes& notes = cursor.notes_at(index + 1);
  engine::Canvas canvas = engine::window_canvas();
  if (!prose_of(notes.comment).empty() ||
      has_alternatives(cursor.tree(), cursor.node_at(index + 1))) {
    canvas.circle(rest.at(1, 0.5f) - Vec2{6, 0}, 2, palette::kAccent.faded(0.8f));
  }
  const std::string marks = marks_text(notes);
  if (reviewed) return;  // The review's own mark has the place.
  canvas.text(marks.substr(0, std::min<std::size_t>(2, marks.find_first_not_of("!?"))),
              rest.at(0, 0.5f), {.size = 13.5f, .face = Face::Bold, .colour = palette::kSecond});
}

std::optional<Command> replay_command(std::optional<Command> command, engine::Key& pressed) {
  using enum Command;
  const engine::Key key = pressed;
  if (key >= engine::Key::Left && key <= engine::Key::Down) pressed = engine::Key::None;
  if (key == engine::Key::Left || command == Undo) return EarlierMove;
  if (key == engine::Key::Right || command == Redo) return LaterMove;
  if (key == engine::Key::Up || command == Restart) return FirstMove;
  if (key == engine::Key::Down) return LastMove;
  if (command == Rematch || command == Resign || command == SwapSides) return std::nullopt;
  return command;
}

}  // namespace ply::ui
