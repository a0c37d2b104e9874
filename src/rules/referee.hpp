#pragma once

#include <optional>

#include "rules/game_cursor.hpp"

namespace ply {

/// Enforces the rules and the clocks of one game, in the window and in a match alike. The times
/// are kept on the game's nodes, so a move that is taken back gets its time back. It reads no clock
/// itself: its owner says how much time has passed.
class Referee {
 public:
  explicit Referee(GameCursor cursor) : cursor_(std::move(cursor)) {}

  const GameCursor& cursor() const { return cursor_; }
  GameCursor& cursor() { return cursor_; }

  const std::optional<TimeControl>& time_control() const {
    return cursor_.tree().info().time_control;
  }
  /// Fills both clocks, or stops timing the game.
  void set_time_control(const std::optional<TimeControl>& control);
  /// Both clocks as they stand at the cursor. None in a game without a time control.
  std::optional<GameClock> clock() const;
  /// Whether the move before the cursor was played with the clocks in place.
  bool clocks_started() const;

  /// Charges the side to move. False when that overruns its clock by `margin_seconds`, which ends
  /// the game. The clocks along a finished game's main line are never charged.
  bool spend(double seconds, double margin_seconds = 0);
  /// Plays a move and adds the time that it earns. False, with nothing changed, when the move is
  /// illegal or the game is over.
  bool play(Move move);
  /// Plays a program's move. An illegal one loses the game, and gives false.
  bool play_or_forfeit(Move move);
  /// The side to move loses. Running out of time only draws against a side that cannot win.
  void forfeit(Reason reason);

 private:
  void record(std::size_t ply, const GameClock& clock);

  GameCursor cursor_;
};

}  // namespace ply
