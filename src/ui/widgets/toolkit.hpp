#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "engine/geometry.hpp"

namespace ply::ui {

/// What the widgets remember between frames. Make one after the engine::Gui, whose ImGui context it
/// styles, and keep it for as long as widgets are drawn.
///
/// Every widget is a function that takes a name and a rectangle, and is called inside a Layer. The
/// name is the program's own text, unique in the frame, and never shown: "undo", "setting.depth".
class Toolkit {
 public:
  Toolkit();
  ~Toolkit();
  Toolkit(const Toolkit&) = delete;
  Toolkit& operator=(const Toolkit&) = delete;

  /// Where the latest frame showed a widget; none if it was absent or scrolled out of sight.
  /// The options of a widget are named after it and their labels: "overlay.tab/Search".
  std::optional<engine::Rect> find(std::string_view name) const;

  struct State;

 private:
  std::unique_ptr<State> state_;
};

struct WidgetMemory;

/// How the pointer is treating a widget.
struct PointerState {
  WidgetMemory& memory;
  bool hovered = false;
  bool held = false;
  bool released = false;  // anywhere, after a press on the widget
  bool clicked = false;
  float glow = 0;  // eased, 0 to 1: hovered or held
};

/// Makes any area, such as a card, a widget.
PointerState touch(std::string_view name, engine::Rect rect, bool enabled = true);

/// The pointer is on a widget or a front layer, or a list is open: a board should ignore it.
bool pointer_captured();
/// The user is typing or choosing from a list: shortcuts should wait.
bool keyboard_captured();
/// A drop-down list is open, which the next Escape or click elsewhere is meant for.
bool list_open();

}  // namespace ply::ui
