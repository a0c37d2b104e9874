#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// A value that turns into a text box when it is clicked.
struct Field {
  std::string_view shown;     ///< At rest: "2.0 s".
  std::string_view editable;  ///< To type over: "2000".
  std::string_view unit{};    ///< Beside the typing: "ms".
  TextStyle style = theme::kStrong.at_right();
  float typing_width = 0;  ///< If wider than the field, the box grows to the left.
};

/// Returns the text when the user has changed it and pressed Enter or clicked elsewhere.
std::optional<std::string> field(std::string_view name, Rect rect, const Field& spec);
bool is_typing_in(std::string_view name);

/// A few lines of text that wrap, and are typed in after a click.
struct TextArea {
  std::string text;
  /// Names what the text is about. Typing ends when it changes.
  std::string subject;
  std::string_view hint;  ///< Stands in while there is no text.
};

/// Returns the text, on one line, whenever the user changes it. Enter and Escape end the typing.
std::optional<std::string> text_area(std::string_view name, Rect rect, const TextArea& spec);

/// The one place to type in a dialog, which keeps the keyboard without being clicked.
/// Enter and Escape are left to the dialog.
class TextBox {
 public:
  std::string_view text() const { return text_.data(); }
  /// The new text is shown selected, to be typed over.
  void set(std::string_view text);
  /// Returns whether the user changed the text. `hint` stands in while there is none.
  bool draw(std::string_view name, Rect rect, std::string_view hint);

 private:
  std::array<char, 4096> text_{};
  int edition_ = 0;  // ImGui keeps its own copy of the text, until the box has a new id
};

}  // namespace ply::ui
