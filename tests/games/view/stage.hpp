#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ui/board/board_view.hpp"

namespace ply::test {

/// A lobby card, boards for the smallest and the largest window, and one at odd fractions.
inline constexpr std::array kAreas{engine::Rect{90, 220, 280, 280}, engine::Rect{20, 110, 620, 400},
                                   engine::Rect{33.3f, 71.7f, 517.9f, 803.1f},
                                   engine::Rect{400, 200, 2400, 1800}};

/// A view in the hands of a scripted user, wired up as the play screen does it.
/// No time passes unless a test says so.
struct Stage {
  Stage(std::string_view game_id, Position start, engine::Rect area = kAreas[1]);

  /// The move that a frame's input makes, as its id, or "". The move is played.
  std::string feed(const engine::Input& input);
  std::string hover(engine::Vec2 point);
  std::string press(engine::Vec2 point);
  std::string click(engine::Vec2 point);
  std::string drag(engine::Vec2 from, engine::Vec2 to);
  /// Returns the ids of all the moves made, joined.
  std::string type(std::initializer_list<engine::Key> keys);

  void show(const Position& next);
  /// Runs frames until the view rests, or gives up after 10 seconds. Returns the time taken.
  float run_to_rest() const;

  std::unique_ptr<ui::BoardView> view;
  Position position;
  bool may_move = true;
};

/// Points just inside the four corners.
std::array<engine::Vec2, 4> corners_of(engine::Rect rect);

}  // namespace ply::test
