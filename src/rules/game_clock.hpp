#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/side.hpp"
#include "rules/time_left.hpp"

namespace ply {

/// The time that each side has for a game.
struct TimeControl {
  std::int64_t base_ms = 0;
  std::int64_t increment_ms = 0;  // added after each move
  /// The base is added again after this many moves.
  std::optional<int> moves;

  /// Reads [MOVES/]TIME[+INCREMENT], in seconds or as minutes:seconds. Throws InputError.
  static TimeControl parse(std::string_view text);
  /// As parse() and PGN take it: "2+0.02", "40/60".
  std::string text() const;

  bool operator==(const TimeControl&) const = default;
};

/// Both sides' time at one moment. It reads no clock: its owner says how much has passed.
class GameClock {
 public:
  explicit GameClock(const TimeControl& control);

  const TimeControl& control() const { return control_; }
  /// Never below zero.
  double seconds_left(Side side) const { return seconds_[side]; }
  TimeLeft time_left(Side mover) const;

  void set(Side side, double seconds_left) { seconds_[side] = seconds_left; }
  void spend(Side side, double seconds);
  /// Adds the time that a move earns.
  void press(Side mover);

 private:
  TimeControl control_;
  PerSide<double> seconds_;
  PerSide<int> moves_;
};

}  // namespace ply
