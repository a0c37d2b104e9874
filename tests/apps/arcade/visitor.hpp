#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "apps/arcade/launch.hpp"
#include "ui/app.hpp"

namespace ply::test {

arcade::Launch launch_of(std::initializer_list<const char*> arguments);

/// Starts the arcade as a command line would, and works it with scripted events. Time is made up,
/// and no frame is rasterised unless a test asks.
class Visitor {
 public:
  explicit Visitor(std::initializer_list<const char*> arguments);

  void frames(int count, float dt = 1.0f / 60);
  /// Lets a tenth of a second pass each frame, and fails the test if `done` never comes true.
  void until(const std::function<bool()>& done);
  void until_human_or_end();

  void send(std::initializer_list<engine::Event> events);
  /// Within one frame, as the quickest hand would.
  void click(engine::Vec2 point);
  void click(std::string_view widget);
  void press(engine::Key key);
  void press(char key) { press(engine::key_of(key)); }
  void press_with_ctrl(char key, bool shift = false);
  void type_into(std::string_view widget, const std::string& text);
  void play(Move move);
  void play(std::string_view move) { play(session().position().parse_move(move)); }

  /// Fails the test if the widget is not on screen.
  engine::Rect rect_of(std::string_view widget) const;
  GameSession& session() { return app.view().session(); }
  ui::BoardView& board() { return app.view().board(); }
  std::size_t plies() { return session().cursor().ply(); }

  const arcade::Launch launch;
  engine::Window window;
  ui::App app;
};

}  // namespace ply::test
