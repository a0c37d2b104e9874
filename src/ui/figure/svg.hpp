#pragma once

#include <cstdint>
#include <string>

#include "ui/figure/surface.hpp"

namespace ply::ui {

enum class Paper : std::uint8_t { Light, Dark };

/// What stands for one of the window's colours on white paper: its hue, as dark as it was light.
Colour on_light_paper(Colour colour);

/// The figure alone, with its art inside and its text as text. Reads the assets.
std::string svg_of(const Figure& figure, Paper paper);

}  // namespace ply::ui
