#pragma once

#include <string_view>

#include "engine/canvas.hpp"
#include "engine/geometry.hpp"
#include "engine/palette.hpp"
#include "engine/text_style.hpp"
#include "rules/side.hpp"

namespace ply::ui {

using engine::Align;
using engine::Canvas;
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

}  // namespace theme

/// One line, centred vertically in `rect`, aligned within it and cut short to fit.
/// Returns its width.
float label(Rect rect, std::string_view text, TextStyle style = theme::kLabel);

/// The background of a panel, a dialog or a bar.
void draw_card(Rect rect, float radius = 12);
/// `done` runs from 0 to 1.
void progress_bar(Rect track, float done, float radius);

constexpr Colour side_colour(Side side) {
  return side == Side::First ? palette::kFirst : palette::kSecond;
}

}  // namespace ply::ui
