#include "rules/referee.hpp"

namespace ply {
namespace {

bool is_timed(const Notes& notes) { return notes.clocks[Side::First].has_value(); }

}  // namespace

void Referee::set_time_control(const std::optional<TimeControl>& control) {
  cursor_.info().time_control = control;
  if (control) cursor_.clear_clocks();
}

std::optional<GameClock> Referee::clock() const {
  if (!time_control()) return std::nullopt;
  GameClock clock(*time_control());
  for (std::size_t ply = 0; ply <= cursor_.ply(); ++ply) {
    const Notes& notes = cursor_.notes_at(ply);
    for (const Side side : kSides) {
      if (const auto seconds = notes.clocks[side]) clock.set(side, *seconds);
    }
    if (ply < cursor_.ply() && is_timed(notes)) {
      clock.press(cursor_.position_at(ply).side_to_move());
    }
  }
  return clock;
}

bool Referee::clocks_started() const {
  return time_control() && cursor_.ply() > 0 && is_timed(cursor_.notes_at(cursor_.ply() - 1));
}

bool Referee::spend(double seconds, double margin_seconds) {
  auto now = clock();
  if (!now || cursor_.fixed()) return true;
  const Side mover = cursor_.position().side_to_move();
  const bool in_time = seconds < now->seconds_left(mover) + margin_seconds;
  now->spend(mover, seconds);
  record(cursor_.ply(), *now);
  if (!in_time) forfeit(Reason::OutOfTime);
  return in_time;
}

bool Referee::play(Move move) {
  auto now = clock();
  const Side mover = cursor_.position().side_to_move();
  const bool leaves_finished_game = cursor_.fixed();
  if (!cursor_.play(move)) return false;
  if (now) {
    if (!leaves_finished_game) record(cursor_.ply() - 1, *now);
    now->press(mover);
    record(cursor_.ply(), *now);
  }
  return true;
}

bool Referee::play_or_forfeit(Move move) {
  if (play(move)) return true;
  cursor_.end({opponent(cursor_.position().side_to_move()), Reason::IllegalMove}, move);
  return false;
}

void Referee::forfeit(Reason reason) {
  const Position& position = cursor_.position();
  const Side other = opponent(position.side_to_move());
  const bool drawn = reason == Reason::OutOfTime && !position.can_win(other);
  cursor_.end({drawn ? std::nullopt : std::optional(other), reason});
}

void Referee::record(std::size_t ply, const GameClock& clock) {
  for (const Side side : kSides) cursor_.annotate(ply).clocks[side] = clock.seconds_left(side);
}

}  // namespace ply
