#pragma once

#include <algorithm>

namespace ply::engine {

/// Each curve takes 0 to 0 and 1 to 1.
namespace ease {

constexpr float linear(float t) { return t; }
constexpr float in(float t) { return t * t; }
constexpr float out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
constexpr float in_out(float t) { return t * t * (3 - 2 * t); }
/// Passes the target by a tenth, then settles.
constexpr float overshoot(float t) { return 1 + (t - 1) * (t - 1) * (2.7f * (t - 1) + 1.7f); }

}  // namespace ease

/// How far `time` is through the span that begins at `start`, from 0 to 1.
constexpr float progress(float time, float start, float duration) {
  if (time >= start + duration) return 1;
  return time <= start ? 0 : (time - start) / duration;
}

/// A number that glides to its target in a fixed time, and can be redirected on the way.
class Tween {
 public:
  using Curve = float (*)(float);

  constexpr explicit Tween(float value = 0, float seconds = 0.18f, Curve curve = ease::out)
      : from_(value), to_(value), seconds_(seconds), elapsed_(seconds), curve_(curve) {}

  constexpr void go_to(float target) {
    if (target == to_) return;
    from_ = value();
    to_ = target;
    elapsed_ = 0;
  }
  constexpr void jump_to(float target) {
    from_ = to_ = target;
    elapsed_ = seconds_;
  }
  constexpr void run(float from, float target) {
    jump_to(from);
    go_to(target);
  }
  constexpr void advance(float dt) { elapsed_ = std::min(elapsed_ + dt, seconds_); }

  constexpr float value() const {
    return moving() ? from_ + (to_ - from_) * curve_(elapsed_ / seconds_) : to_;
  }
  constexpr float target() const { return to_; }
  constexpr bool moving() const { return elapsed_ < seconds_; }

 private:
  float from_;
  float to_;
  float seconds_;
  float elapsed_;
  Curve curve_;
};

}  // namespace ply::engine
