#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "engine/gui.hpp"
#include "ui/commands.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// Draws the widgets that stand for commands, and remembers the one that was pressed.
/// Each widget is named by its command's label.
class CommandButtons {
 public:
  /// Without a label or an icon of its own, the button shows the command's label.
  void button(Command command, Rect rect, Button spec = {});
  void toggle(Command command, Rect rect, bool on);
  /// For a widget that is drawn elsewhere.
  void press(Command command) { pressed_ = command; }

  std::optional<Command> take() { return std::exchange(pressed_, std::nullopt); }

 private:
  void finish(Command command, Rect rect, bool pressed);

  std::optional<Command> pressed_;
};

/// A titled card in the middle of the dimmed window, for a scope.
class Dialog {
 public:
  /// `shown` runs from 0 to 1 as it arrives.
  Dialog(std::string_view title, Rect window, Vec2 size, float shown);

  Rect body() const { return body_; }
  /// By Escape, or a click outside the card.
  bool dismissed() const;

 private:
  Layer layer_;
  Rect card_;
  Rect body_;
};

/// A few sentences, in the largest type that fits.
void draw_remark(std::string_view remark, Rect area);

}  // namespace ply::ui
