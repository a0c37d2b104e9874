#pragma once

#include <functional>
#include <string>

#include "engine/geometry.hpp"

namespace ply::ui {

/// Asks before a step that loses something. Only its button or Y agrees, so that a key which was
/// meant for the board cannot; Enter and Escape decline.
struct Confirmation {
  /// Returns whether it stays open.
  bool draw(engine::Rect window, float shown) const;

  std::string title;
  std::string text;
  std::string yes;
  std::string no;
  std::function<void()> action;
};

}  // namespace ply::ui
