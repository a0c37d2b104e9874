#pragma once

#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

struct Tip {
  std::string_view title{};
  std::string_view body{};
  std::string_view footnote{};
  bool beside = false;  ///< To one side instead of below, where it would hide a list.
};

/// Explains `anchor` once the pointer has rested on it. Nothing is shown without a body.
void tooltip(Rect anchor, const Tip& tip);

/// A one-line bubble above `point`, at once: what a plot says under the pointer.
void read_out(Vec2 point, std::string_view text);

}  // namespace ply::ui
