#include "ui/screens/stepper.hpp"

#include <algorithm>

namespace ply::ui {

void Stepper::read(SessionView& view, engine::Input& input) {
  GameSession& session = view.session();
  if (view.board().bounds().contains(input.pointer) && !input.down) wheel_ -= input.wheel;
  const int notches = static_cast<int>(wheel_);
  wheel_ -= static_cast<float>(notches);
  const int steps = notches + steps_by_key(session, input);
  if (steps == 0) return;
  view.analysis_runner().playback().stop();
  session.seek(std::max(0, static_cast<int>(session.cursor().ply()) + steps));
}

int Stepper::steps_by_key(const GameSession& session, engine::Input& input) {
  using engine::Key;
  if (input.pointer_moved || input.pressed) steering_ = false;
  const bool sideways = input.key == Key::Left || input.key == Key::Right;
  if (!sideways) {
    steering_ = steering_ || input.key == Key::Up || input.key == Key::Down ||
                input.key == Key::Enter || input.key == Key::Space;
    return 0;
  }
  const GameCursor& cursor = session.cursor();
  const bool before_own_move =
      cursor.moves().size() < 2 && cursor.at_end() && session.human_to_move();
  steering_ =
      session.has_human() && !session.ending() && (steering_ || input.shift || before_own_move);
  if (steering_) return 0;
  return std::exchange(input.key, Key::None) == Key::Left ? -1 : 1;
}

}  // namespace ply::ui
