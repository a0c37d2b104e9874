#pragma once

#include "engine/tween.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// Who sits on a side, their wins, clock and captures, and how far they are through a search.
class SeatCard {
 public:
  /// The room that the clock and the captures need, where there are any.
  static float extra_height(const SessionView& view);

  void draw(const SessionView& view, Side side, engine::Rect rect);

 private:
  engine::Tween lit_{0, 0.2f};
  ClockFace clock_;
};

}  // namespace ply::ui
