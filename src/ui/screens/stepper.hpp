#pragma once

#include "engine/input.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// Steps through a game by the wheel over its board, and by Left and Right. Those two stay with the
/// board for someone who is making their moves with the arrow keys.
class Stepper {
 public:
  /// Takes out of `input` what it uses.
  void read(SessionView& view, engine::Input& input);

 private:
  int steps_by_key(const GameSession& session, engine::Input& input);

  float wheel_ = 0;  // a touchpad turns it by fractions
  bool steering_ = false;
};

}  // namespace ply::ui
