#pragma once

#include <string>

#include "engine/geometry.hpp"
#include "engine/tween.hpp"
#include "play/game_session.hpp"

namespace ply::ui {

/// "5:00", "1:30:00", and tenths in the last ten seconds: "0:09.4". It reads zero only at zero.
std::string clock_text(double seconds);
/// "3+2": minutes, and the increment in seconds.
std::string time_control_name(const TimeControl& control);
/// Under a sixth of the starting time, or half a minute if that is less.
bool is_low_on_time(const GameClock& clock, Side side);

/// One side's clock. It asks for a frame only when its digits are due to change.
class ClockFace {
 public:
  static constexpr float kHeight = 38;

  /// The session has a clock.
  void draw(const GameSession& session, Side side, engine::Rect rect);

 private:
  engine::Tween running_{0, 0.15f};
  engine::Tween low_{0, 0.3f};
};

}  // namespace ply::ui
