#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/gui.hpp"
#include "engine/window.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ply::test {

/// The smallest window, showing `scene` to a scripted user. Time is made up.
class Stage {
 public:
  explicit Stage(std::function<void()> scene,
                 const engine::WindowOptions& options = {.width = 1024, .height = 600});

  void frame(float seconds = 0.1f);
  /// Runs frames for as long as the window would, and fails the test if it never goes to sleep.
  void settle();

  // Each of these ends after the frame that takes its last event.
  void hover(engine::Vec2 point);
  void hold(engine::Vec2 point);
  void release();
  void click(engine::Vec2 point);
  void click(std::string_view widget) { click(rect_of(widget).centre()); }
  void scroll(float notches);
  void press(engine::Key key);
  void type_into(std::string_view widget, const std::string& text,
                 engine::Key last = engine::Key::Enter);

  bool shows(std::string_view widget) const { return toolkit_.find(widget).has_value(); }
  /// Fails the test if the widget is not on screen.
  engine::Rect rect_of(std::string_view widget) const;

  engine::Window& window() { return window_; }
  engine::Gui& gui() { return gui_; }

 private:
  void send(engine::Event event);

  std::function<void()> scene_;
  engine::Window window_;
  engine::Gui gui_{window_};
  ui::Toolkit toolkit_;
  engine::InputQueue queue_;
  engine::Vec2 pixel_;
};

}  // namespace ply::test
