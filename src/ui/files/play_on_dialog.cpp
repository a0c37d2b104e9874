#include "ui/files/play_on_dialog.hpp"

#include <fmt/format.h>

#include "storage/restore.hpp"
#include "ui/controls.hpp"
#include "ui/files/game_text.hpp"
#include "ui/screens/status.hpp"

namespace ply::ui {
namespace {

bool is_in_unfinished_file(const SessionView& analysis) {
  const GameCursor& cursor = analysis.session().cursor();
  return analysis.record() != nullptr && !cursor.tree().outcome() &&
         cursor.tree().on_main_line(cursor.node());
}

}  // namespace

GameTree up_to_cursor(const GameSession& session) {
  const GameCursor& cursor = session.cursor();
  // Nobody may pass in play, so the game starts after the line's last null move.
  std::size_t first = cursor.ply();
  while (first > 0 && cursor.moves()[first - 1] != Move::None) --first;
  const Position& start = cursor.position_at(first);
  GameTree game(first == 0 ? start : session.game().position_in(start.variant(), start.text()));
  const GameInfo& info = cursor.tree().info();
  game.info() = {.game = info.game,
                 .players = info.players,
                 .time_control = info.time_control,
                 .assisted = info.assisted};
  NodeId node = NodeId::Root;
  game.annotate(node) = cursor.notes_at(first);
  for (std::size_t ply = first; ply < cursor.ply(); ++ply) {
    node = game.add(node, cursor.moves()[ply]);
    game.annotate(node) = cursor.notes_at(ply + 1);
  }
  return game;
}

PlayOnDialog::PlayOnDialog(const SessionView& analysis, SessionView& table)
    : table_(&table),
      continues_file_(is_in_unfinished_file(analysis)),
      game_(continues_file_ ? analysis.session().record() : up_to_cursor(analysis.session())) {
  const GameCursor& cursor = analysis.session().cursor();
  const GameModule& game = table.session().game();
  from_ = cursor.ply() == 0 ? "From the start"
                            : "After " + numbered_move(game, cursor, cursor.ply() - 1);
  if (!game_.info().players[Side::First].empty() && !game_.info().players[Side::Second].empty()) {
    seatings_.push_back(
        {"As it was played",
         fmt::format("{} against {}{}", seat_name(analysis, Side::First),
                     seat_name(analysis, Side::Second),
                     game_.info().time_control ? ", with the clocks as they stood" : "")});
  }
  const PlayerSpec human = game.parse_player("human");
  const PlayerSpec other = table.usual_opponent();
  const Side mover = cursor.position().side_to_move();
  for (const Side own : {mover, opponent(mover)}) {
    const auto players = own == Side::First ? std::vector{human, other} : std::vector{other, human};
    seatings_.push_back({"Play as " + game.side_names[own],
                         fmt::format("Against {}. {}", other.label(),
                                     own == mover ? "It is your move." : "It moves first."),
                         own, players});
  }
  seatings_.push_back({"Two players", "Take turns, with no AI", {}, {human, human}});
  rows_.choose(0);
}

bool PlayOnDialog::draw(Rect window, float shown) {
  const float rows_height = 56 * static_cast<float>(seatings_.size());
  const Dialog dialog("Play on", window, {500, 186 + rows_height}, shown);
  Rect body = dialog.body();
  label(body.cut_top(18, 12), from_ + ". The AI panel changes the opponent at any time.");
  const engine::Key key = engine::frame_input().key;
  rows_.read_key(key, seatings_.size());
  const auto clicked = rows_.draw(
      "play_on.rows", body.cut_top(rows_height).inset(-RowList::kMargin, 0), seatings_.size(),
      [&](std::size_t index, Rect row) {
        const Seating& seating = seatings_[index];
        engine::Canvas canvas = engine::window_canvas();
        row = row.inset(12, 9);
        const Rect token = row.cut_left(row.h, 12);
        if (seating.token) {
          table_->board().draw_token(canvas, *seating.token, token);
        } else if (seating.players.empty()) {
          draw_icon(canvas, Icon::File, token.centre(), palette::kAccent);
        } else {
          table_->board().draw_token(canvas, Side::Second, token.inset(7).moved({7, 7}));
          table_->board().draw_token(canvas, Side::First, token.inset(7).moved({-7, -7}));
        }
        label(row.cut_top(20), seating.title, {.size = 14.5f, .face = Face::SemiBold});
        label(row, seating.detail);
      });
  if (clicked) rows_.choose(clicked);

  Rect footer = body.cut_bottom(38);
  if (button("play_on.start", footer.cut_right(100, 10),
             {.label = "Play", .look = Button::Look::Primary}) ||
      key == engine::Key::Enter) {
    start(seatings_[rows_.chosen().value_or(0)]);
    return false;
  }
  const bool cancelled = button("dialog.cancel", footer.cut_right(90, 10), {.label = "Cancel"});
  return !cancelled && !dialog.dismissed();
}

void PlayOnDialog::start(const Seating& seating) {
  GameSession& session = table_->session();
  if (!seating.players.empty()) {
    game_.info().players = {};
    game_.info().time_control.reset();
  }
  started_ = storage::restore(session, game_);
  for (std::size_t side = 0; side < seating.players.size(); ++side) {
    session.set_player(kSides[side], seating.players[side]);
  }
  session.reset_scoreboard();
  session.set_paused(false);
}

}  // namespace ply::ui
