#pragma once

#include <cstdint>

#include "engine/canvas.hpp"

namespace ply::ui {

enum class Icon : std::uint8_t {
  None,
  Back,
  Branch,
  Bulb,
  Check,
  Close,
  Copy,
  Earlier,
  Expand,
  Eye,
  First,
  Flag,
  File,
  Flip,
  Folder,
  Gear,
  Home,
  Keyboard,
  Last,
  Later,
  Menu,
  More,
  Muted,
  Panel,
  Pause,
  Pin,
  Play,
  Redo,
  Restart,
  Save,
  Sound,
  Step,
  Undo,
};

inline constexpr float kIconSize = 16;

/// Strokes overlap, so `colour` should be opaque.
void draw_icon(engine::Canvas canvas, Icon icon, engine::Vec2 centre, engine::Colour colour);

/// Points `angle` radians clockwise from the right.
void draw_chevron(engine::Canvas canvas, engine::Vec2 centre, float angle, engine::Colour colour);

}  // namespace ply::ui
