#pragma once

#include <optional>
#include <string_view>

#include "engine/canvas.hpp"
#include "rules/side.hpp"

namespace ply::othello {

/// The width of a disc, in squares.
inline constexpr float kDiscSize = 0.82f;

std::string_view art_of(Side side);

/// What one square shows: a disc or none, or the change from one to another. Its look is a function
/// of time, whatever the frame rate.
class Disc {
 public:
  static constexpr float kPlaceSeconds = 0.16f;
  static constexpr float kTurnSeconds = 0.36f;

  /// Starts the change after `delay` seconds. If that is a turn, it `tumbles` top over bottom, or
  /// else goes from side to side.
  void become(std::optional<Side> side, float delay, bool tumbles);

  /// What it is or is becoming.
  std::optional<Side> side() const { return to_; }
  /// The face that is up just now.
  std::optional<Side> showing() const { return done() < 0.5f ? from_ : to_; }
  float seconds_left() const { return duration() - age_; }

  void advance(float dt) { age_ = std::min(age_ + dt, duration()); }
  bool moving() const { return age_ < duration(); }

  void draw_shadow(engine::Canvas canvas, engine::Rect square) const;
  void draw(engine::Canvas canvas, engine::Rect square) const;

 private:
  struct Pose {
    float height = 0;  // from 0 on the board to 1
    float opacity = 1;
    float angle = 0;  // from 0 to π in a turn
  };

  bool turning() const { return from_ && to_; }
  float duration() const { return turning() ? kTurnSeconds : kPlaceSeconds; }
  float done() const;
  Pose pose() const;
  engine::Vec2 squeezed(float width) const;

  std::optional<Side> from_;
  std::optional<Side> to_;
  float age_ = kPlaceSeconds;
  bool tumbles_ = false;
};

}  // namespace ply::othello
