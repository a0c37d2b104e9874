#include "ui/analysis_board/analysis_display.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/files/game_text.hpp"
#include "ui/screens/advice_display.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/screens/move_history.hpp"
#include "ui/screens/status.hpp"

namespace ply::ui {
namespace {

/// "Black to move: e5, c5 or e6.", where the game has more than one answer.
std::string next_moves(const GameSession& session) {
  constexpr std::size_t kMostNamed = 6;
  const GameCursor& cursor = session.cursor();
  const std::string mover = session.game().side_names[cursor.position().side_to_move()];
  const std::vector<NodeId> next = cursor.tree().children(cursor.node());
  if (next.size() < 2 || next.size() > kMostNamed) return mover + " to move.";
  std::vector<std::string> names;
  names.reserve(next.size());
  for (const NodeId node : next)
    names.push_back(cursor.position().move_name(cursor.tree().move(node)));
  return fmt::format("{} to move: {} or {}.", mover, join(std::span(names).first(names.size() - 1)),
                     names.back());
}

Status analysis_status(const GameSession& session) {
  const GameCursor& cursor = session.cursor();
  const GameTree& game = cursor.tree();
  Status status{"Start of the game", next_moves(session), palette::kText};
  const Notes& notes = cursor.notes_at(cursor.ply());
  if (cursor.ply() > 0) {
    status.headline =
        numbered_move(session.game(), cursor, cursor.ply() - 1) + excerpt(marks_suffix(notes), 12);
    if (has_alternatives(game, cursor.node())) status.detail += " Up and Down change the line.";
  }
  if (!game.on_main_line(cursor.node())) {
    status.headline = "Variation: " + status.headline;
    status.colour = palette::kSecond;
  }
  if (const auto outcome = cursor.outcome()) {
    // Only the arcade's own games, which name their players' specs, say why they were given up.
    const bool explained = session.ending() || !game.info().players[Side::First].empty();
    status.detail = explained ? fmt::format("The game is over: {}.", describe(outcome->reason))
                              : "The game ends here.";
    status.headline +=
        "  ·  " +
        (outcome->winner ? session.game().side_names[*outcome->winner] + " won" : "Drawn");
    status.colour = palette::kAccent;
  }
  if (const std::string comment = prose_of(notes.comment); !comment.empty()) {
    status.detail = excerpt(comment);
  }
  return status;
}

/// "1", "½" or "0"; empty without a result.
std::string points_of(const GameCursor& cursor, Side side) {
  if (!cursor.finished()) return {};
  const auto winner = cursor.tree().outcome().value().winner;
  if (!winner) return "½";
  return winner == side ? "1" : "0";
}

}  // namespace

void draw_analysis_status(const SessionView& view, Rect bar, CommandButtons& buttons) {
  engine::Canvas canvas = engine::window_canvas();
  draw_card(bar);
  Rect rest = bar.inset(8);
  rest.cut_left(8);
  buttons.button(Command::PlayOn, rest.cut_right(88, 8), {.enabled = !view.session().ending()});
  if (const std::string remark = advice_remark(view); !remark.empty()) {
    draw_remark(remark, rest.inset(0, -5));
    return;
  }
  const Status status = analysis_status(view.session());
  canvas.text(
      status.headline, {rest.x, bar.centre().y - 9},
      {.size = 14.5f, .face = Face::SemiBold, .colour = status.colour, .max_width = rest.w});
  canvas.text(status.detail, {rest.x, bar.centre().y + 10},
              {.size = 12.5f, .colour = palette::kDimText, .max_width = rest.w});
}

void draw_analysis_controls(const SessionView& view, Rect& row, CommandButtons& buttons) {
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

void draw_analysis_standing(const SessionView& view, Side side, Rect row) {
  const GameCursor& cursor = view.session().cursor();
  const auto time = recorded_clock(cursor, side);
  row.cut_right(
      label(row, time ? clock_text(*time) : points_of(cursor, side), theme::kStrong.at_right()), 4);
  const std::string caption = side_caption(view.session().game(), cursor.tree().info(), side);
  label(row, caption == seat_name(view, side) ? "Analysis" : caption, theme::kCaption);
}

std::optional<Command> analysis_command(GameSession& session, std::optional<Command> command,
                                        engine::Input& input) {
  using enum Command;
  using engine::Key;
  const bool arrow = input.key >= Key::Left && input.key <= Key::Down && !input.shift;
  const Key key = arrow ? std::exchange(input.key, Key::None) : Key::None;
  if (key == Key::Up || key == Key::Down) {
    const GameCursor& cursor = session.cursor();
    if (cursor.ply() > 0) {
      session.go_to(alternative_to(cursor.tree(), cursor.node(), key == Key::Up ? -1 : 1));
    }
    return std::nullopt;
  }
  if (command == Undo && !session.cursor().deletions().empty()) {
    session.editor().undo_deletion();
    return std::nullopt;
  }
  if (key == Key::Left || command == Undo) return EarlierMove;
  if (key == Key::Right || command == Redo) return LaterMove;
  if (command == Restart) return FirstMove;
  if (command == Rematch || command == SwapSides) return std::nullopt;
  return command;
}

}  // namespace ply::ui
