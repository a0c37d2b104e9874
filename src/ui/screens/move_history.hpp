#pragma once

#include <cstddef>
#include <optional>

#include "engine/geometry.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// The moves of a game in two scrolling columns, which follow its cursor.
class MoveHistory {
 public:
  /// Returns the ply to show when a move is clicked.
  std::optional<std::size_t> draw(const SessionView& view, engine::Rect rect);

 private:
  std::optional<std::size_t> followed_;
};

}  // namespace ply::ui
