#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rng.hpp"
#include "engine/window.hpp"
#include "ui/app.hpp"
#include "ui/monkey/cage.hpp"

namespace ply::monkey {

/// A running arcade, and the means to work it. Time is made up, and few frames are rasterised.
class Hands {
 public:
  struct Widget {
    std::string name;
    engine::Rect rect;
    int since = 0;  // the frame in which it came on screen
  };

  Hands(const Cage& cage, std::uint64_t seed);

  void frame(float dt = 1.0f / 60);
  /// Runs as few frames as let the arcade see them all.
  void send(std::initializer_list<engine::Event> events);
  engine::Event pointer(engine::Event::Kind kind, engine::Vec2 point) const {
    return {kind, point * window.scale()};
  }
  void click(engine::Vec2 point);
  void scroll(std::string_view area, float turns);
  void press(engine::Key key, bool ctrl = false, bool shift = false);

  /// Those of the latest frame, also the ones behind a dialog.
  std::vector<Widget> widgets();
  bool sees(std::string_view widget) const { return app.toolkit().find(widget).has_value(); }
  /// Null in the lobby.
  ui::SessionView* view() { return app.mode() == ui::Mode::Lobby ? nullptr : &app.view(); }
  /// Whose screen the latest frame drew. A file that arrives changes the view after that.
  const GameModule* drawn_game() const { return drawn_game_; }

  engine::Window window{{.vsync = false}};
  ui::App app;

 private:
  void step(std::span<const engine::Event> events, float dt);

  const GameModule* drawn_game_ = nullptr;
  int frames_ = 0;
  std::map<std::string, int, std::less<>> shown_since_;
};

}  // namespace ply::monkey
