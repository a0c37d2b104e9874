#pragma once

#include <memory>
#include <optional>

#include "engine/canvas.hpp"
#include "engine/input.hpp"
#include "engine/text_style.hpp"
#include "engine/tween.hpp"

namespace ply::engine {

class Window;

/// Dear ImGui and the texture caches for one window. ImGui works in logical units.
///
///     gui.begin_frame(input, dt);  ...draw...  gui.end_frame();  gui.render();  window.present();
class Gui {
 public:
  explicit Gui(Window& window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  void begin_frame(const Input& input, float dt);
  void end_frame();
  /// Rasterises the frame just ended. A frame that nobody will see can skip it.
  void render();

  /// Seconds until the frame just ended wants another; none if only input can change it.
  std::optional<float> next_frame_in() const;
  void set_reduced_motion(bool reduced);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

// Like ImGui's own functions, these act on the frame in progress.

/// Behind every ImGui window.
Canvas background_canvas();
/// Inside the current ImGui window, clipped with it.
Canvas window_canvas();
/// Over every ImGui window.
Canvas foreground_canvas();

/// The window sleeps unless asked: whatever is still moving calls this each frame.
void request_frame(float in_seconds = 0);
/// What scrolls calls this while the pointer is on it. A finger then swipes there, and does not
/// drag.
void accept_swipes();
bool reduced_motion();
/// Moves `tween` a frame towards `target`, asks for frames until it arrives, and returns its value.
float animate(Tween& tween, float target);
/// This frame's input, for what ImGui does not offer alike in every version, such as keys.
const Input& frame_input();

}  // namespace ply::engine
