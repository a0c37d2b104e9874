#pragma once

#include <array>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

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
