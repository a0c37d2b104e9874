#pragma once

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
  TextStyle style = theme::aligned(theme::kStrong, Align::Right);
  float typing_width = 0;  ///< If wider than the field, the box grows to the left.
};

/// Returns the text when the user has changed it and pressed Enter or clicked elsewhere.
std::optional<std::string> field(std::string_view name, Rect rect, const Field& spec);
bool is_typing_in(std::string_view name);

}  // namespace ply::ui
