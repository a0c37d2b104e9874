#pragma once

#include <cstddef>
#include <optional>

#include "engine/geometry.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// Whether the game has other moves in place of this one.
bool has_alternatives(const GameTree& game, NodeId node);
/// The move that is `step` places on among those in place of this one, going round at either end.
NodeId alternative_to(const GameTree& game, NodeId node, int step);

/// The line on the board in two scrolling columns, which follow its cursor. A move that has
/// alternatives has a button that leads to them.
class MoveHistory {
 public:
  void draw(SessionView& view, engine::Rect rect);

 private:
  std::optional<std::size_t> followed_;
  float followed_height_ = 0;
};

}  // namespace ply::ui
