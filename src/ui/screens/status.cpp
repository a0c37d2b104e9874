#include "ui/screens/status.hpp"

#include <fmt/format.h>

#include "analysis/analysis_config.hpp"
#include "analysis/analysis_runner.hpp"
#include "core/text.hpp"
#include "storage/comparison.hpp"
#include "ui/files/game_text.hpp"
#include "ui/screens/ladder_display.hpp"

namespace ply::ui {
namespace {

std::string reason_text(const SessionView& view, const Outcome& outcome) {
  const Side mover = view.session().position().side_to_move();
  const Side loser = outcome.winner ? opponent(*outcome.winner) : mover;
  const auto& names = view.session().game().side_names;
  const std::string who = view.lone_human() == loser ? "You" : names[loser];
  if (outcome.reason == Reason::Resignation) return who + " resigned.";
  if (outcome.reason == Reason::Agreement) return "Agreed by both sides.";
  if (outcome.reason == Reason::EngineFailure) return names[loser] + "'s program failed.";
  if (outcome.margin > 0) {
    return fmt::format("By {} {}.", outcome.margin,
                       view.session().game().analysis_config->hundred_points);
  }
  if (outcome.reason != Reason::OutOfTime)
    return capitalised(fmt::format("{}.", describe(outcome.reason)));
  return outcome.winner ? who + " ran out of time."
                        : fmt::format("Time ran out; {} cannot win.", names[opponent(loser)]);
}

Status result_status(const SessionView& view, const Outcome& outcome) {
  const std::string reason = reason_text(view, outcome);
  if (!outcome.winner) return {"A draw", reason, palette::kAccent};
  const std::optional<Side> human = view.lone_human();
  if (human == outcome.winner)
    return {"You win!", std::string(trim(reason + " " + ladder_news(view))), palette::kGood};
  return {fmt::format("{} wins", view.session().game().side_names[*outcome.winner]), reason,
          human ? palette::kBad : palette::kAccent};
}

std::string search_detail(const GameSession& session) {
  const auto& search = session.seat(session.position().side_to_move()).search;
  if (!search || !search->position.same_as(session.position())) return "Looking at the moves.";
  const SearchReport& report = search->report;
  if (report.line.empty() || !report.score) return "Looking at the moves.";
  const std::string effort = abbreviated(static_cast<double>(report.counts.nodes)) + " positions";
  if (session.veiled()) return fmt::format("It has looked at {}.", effort);
  return fmt::format(
      "Best so far: {}  ·  {}{}  ·  {}", search->position.move_name(report.line.front()),
      report.score->proven() ? "" : "score ",
      session.game().score_text(*report.score, search->position.side_to_move()), effort);
}

std::string turn_detail(const SessionView& view) {
  const GameCursor& cursor = view.session().cursor();
  if (!cursor.at_end()) return "Move to play on from here, or redo.";
  if (cursor.ply() < 2) return std::string(view.board().instructions());
  const Position& before = cursor.position_at(cursor.ply() - 1);
  // Unless the game is ranked, the move may not be that of the player who sits there now.
  const Side side = before.side_to_move();
  const GameSession& session = view.session();
  const std::string who =
      session.ranked() ? seat_name(view, side) : session.game().side_names[side];
  if (before.forced_pass()) return who + " had no move, and passed.";
  return fmt::format("{} played {}.", who, before.move_name(cursor.moves().back()));
}

Status pass_status(const SessionView& view) {
  const auto& names = view.session().game().side_names;
  const Side side = view.session().position().side_to_move();
  const std::optional<Side> human = view.lone_human();
  return {fmt::format("{} must pass", human == side ? "You" : names[side]),
          fmt::format("There is no legal move, so {} again.",
                      human == opponent(side) ? "you play" : names[opponent(side)] + " plays"),
          palette::kSecond};
}

/// An earlier move of a game that has ended.
Status look_back_status(const SessionView& view) {
  const GameSession& session = view.session();
  const GameCursor& cursor = session.cursor();
  const std::string& mover = session.game().side_names[session.position().side_to_move()];
  return {cursor.ply() == 0 ? "Start of the game"
                            : numbered_move(session.game(), cursor, cursor.ply() - 1),
          session.human_to_move() ? "The game is over. Move to try another way."
                                  : fmt::format("The game is over. {} was to move.", mover),
          palette::kText};
}

}  // namespace

std::string seat_name(const SessionView& view, Side side) {
  if (const GameSession& session = view.session(); session.analysing()) {
    const GameInfo& info = session.cursor().tree().info();
    const bool own = view.analysis_runner().own_side() == side;
    if (own && info.tag(storage::name_tag(side)).empty()) return "You";
    const std::string name = player_name(session.game(), info, side);
    return name.empty() ? session.game().side_names[side] : excerpt(name);
  }
  const PlayerSpec& player = view.session().seat(side).player;
  if (!player.is_human() || !player.name.empty()) return player.label();
  return view.lone_human() ? "You" : view.session().game().side_names[side];
}

Status status_of(const SessionView& view) {
  const GameSession& session = view.session();
  if (const auto outcome = view.verdict()) return result_status(view, *outcome);
  if (session.cursor().outcome()) return {};  // The last move is still on its way.
  if (session.looking_back_on_result()) return look_back_status(view);
  // The wheel is easily turned by accident, and the position must not pass for the present one.
  if (session.has_human() && !session.cursor().at_end() && !session.cursor().finished() &&
      !session.taken_back() && !session.thinking()) {
    return {"An earlier position",
            session.human_to_move() ? "End returns to the game. A move here is an undo."
                                    : "End returns to the game.",
            palette::kSecond};
  }

  const std::string& mover = session.game().side_names[session.position().side_to_move()];
  if (session.human_to_move() && session.paused() && session.referee().clock()) {
    return {"Paused", "The clocks stand until you resume or move.", palette::kText};
  }
  if (session.position().forced_pass() && !session.paused()) return pass_status(view);
  if (session.human_to_move() && session.draw_declined()) {
    return {"Draw declined. Your move", turn_detail(view), palette::kSecond};
  }
  if (session.human_to_move()) {
    return {view.lone_human() ? "Your move" : fmt::format("{} to move", mover), turn_detail(view),
            palette::kText};
  }
  if (session.paused() && !session.thinking()) {
    return {"Paused", fmt::format("{} is to move.", mover), palette::kText};
  }
  Status status{fmt::format("{} is thinking", mover), search_detail(session), palette::kAccent};
  if (session.draw_offered()) status.detail = "You have offered a draw.";
  if (view.board().has_premove()) status.detail = "Premove set. Esc cancels it.";
  return status;
}

}  // namespace ply::ui
