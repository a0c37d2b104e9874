#pragma once

#include <string>
#include <string_view>

#include "engine/geometry.hpp"
#include "engine/sdl.hpp"
#include "engine/text_style.hpp"

namespace ply::engine {

/// The full path of a file below the assets folder, wherever the program was started from.
std::string asset_path(std::string_view name);
std::string font_path(Face face);

/// An SVG file below the assets folder, at a size in pixels. Any thread may call it.
Surface rasterise_svg(std::string_view asset, Vec2 size);

}  // namespace ply::engine
