#pragma once

#include <string_view>

#include "engine/geometry.hpp"
#include "engine/palette.hpp"
#include "engine/text_style.hpp"

namespace ply::ui {

using engine::Align;
using engine::Colour;
using engine::Face;
using engine::Rect;
using engine::TextStyle;
using engine::Vec2;
namespace palette = engine::palette;

namespace theme {

inline constexpr float kRadius = 8;
inline constexpr float kGap = 8;
inline constexpr float kControlHeight = 32;

inline constexpr TextStyle kBody{.size = 13};
inline constexpr TextStyle kLabel{.size = 13, .colour = palette::kDimText};
inline constexpr TextStyle kCaption{.size = 12, .colour = palette::kDimText};
inline constexpr TextStyle kStrong{.size = 13, .face = Face::SemiBold};

constexpr TextStyle coloured(TextStyle style, Colour colour) {
  style.colour = colour;
  return style;
}

constexpr TextStyle aligned(TextStyle style, Align align) {
  style.align = align;
  return style;
}

}  // namespace theme

/// One line, centred vertically in `rect`, aligned within it and cut short to fit.
/// Returns its width.
float label(Rect rect, std::string_view text, TextStyle style = theme::kLabel);

/// Dresses ImGui's own widgets in the palette. The Toolkit calls it.
void apply_theme();

}  // namespace ply::ui
