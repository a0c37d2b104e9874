#include "ui/wording.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "ui/files/record.hpp"
#include "ui/ladder_display.hpp"

namespace ply::ui {
namespace {

std::string reason_text(const Station& station, const Outcome& outcome) {
  const Side mover = station.cabinet().position().side_to_move();
  const Side loser = outcome.winner ? opponent(*outcome.winner) : mover;
  const auto& names = station.cabinet().game().side_names;
  const std::string who = station.lone_human() == loser ? "You" : names[loser];
  if (outcome.reason == Reason::Resignation) return who + " resigned.";
  if (outcome.reason != Reason::OutOfTime)
    return capitalised(fmt::format("{}.", describe(outcome.reason)));
  return outcome.winner ? who + " ran out of time."
                        : fmt::format("Time ran out; {} cannot win.", names[opponent(loser)]);
}

Status result_status(const Station& station, const Outcome& outcome) {
  const std::string reason = reason_text(station, outcome);
  if (!outcome.winner) return {"A draw", reason, engine::palette::kAccent};
  const std::optional<Side> human = station.lone_human();
  if (human == outcome.winner)
    return {"You win!", std::string(trim(reason + " " + ladder_news(station))),
            engine::palette::kGood};
  return {fmt::format("{} wins", station.cabinet().game().side_names[*outcome.winner]), reason,
          human ? engine::palette::kBad : engine::palette::kAccent};
}

std::string search_detail(const Cabinet& cabinet) {
  const auto& thought = cabinet.seat(cabinet.position().side_to_move()).thought;
  if (!thought || !thought->position.same_as(cabinet.position())) return "Looking at the moves.";
  const SearchReport& report = thought->report;
  if (report.line.empty() || !report.score) return "Looking at the moves.";
  return fmt::format("Best so far: {}  ·  {}{}  ·  {} positions",
                     thought->position.move_name(report.line.front()),
                     report.score->proven() ? "" : "score ", describe(*report.score),
                     abbreviated(static_cast<double>(report.counts.nodes)));
}

std::string turn_detail(const Station& station) {
  const Match& match = station.cabinet().match();
  if (!match.at_end()) return "Move to play on from here, or redo.";
  if (match.cursor() < 2) return std::string(station.view().instructions());
  const Position& before = match.position_at(match.cursor() - 1);
  // Unless the game is ranked, the move may not be that of the player who sits there now.
  const Side side = before.side_to_move();
  const Cabinet& cabinet = station.cabinet();
  return fmt::format("{} played {}.",
                     cabinet.ranked() ? seat_name(station, side) : cabinet.game().side_names[side],
                     before.move_name(match.moves().back()));
}

}  // namespace

std::string seat_name(const Station& station, Side side) {
  if (station.record()) return station.record()->player(side);
  const PlayerSpec& player = station.cabinet().seat(side).player;
  if (!player.is_human()) return player.label();
  return station.lone_human() ? "You" : station.cabinet().game().side_names[side];
}

Status status_of(const Station& station) {
  const Cabinet& cabinet = station.cabinet();
  if (const auto outcome = station.verdict()) return result_status(station, *outcome);
  if (cabinet.match().outcome()) return {};  // The last move is still on its way.

  const std::string& mover = cabinet.game().side_names[cabinet.position().side_to_move()];
  if (cabinet.human_to_move() && cabinet.paused() && cabinet.clock()) {
    return {"Paused", "The clocks stand until you resume or move.", engine::palette::kText};
  }
  if (cabinet.human_to_move()) {
    return {station.lone_human() ? "Your move" : fmt::format("{} to move", mover),
            turn_detail(station), engine::palette::kText};
  }
  if (cabinet.paused() && !cabinet.thinking()) {
    return {"Paused", fmt::format("{} is to move.", mover), engine::palette::kText};
  }
  return {fmt::format("{} is thinking", mover), search_detail(cabinet), engine::palette::kAccent};
}

}  // namespace ply::ui
