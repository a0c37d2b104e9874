#pragma once

#include <string_view>

#include "engine/geometry.hpp"
#include "engine/sdl.hpp"

namespace ply::engine {

/// An SVG file below the assets folder, at a size in pixels. Any thread may call it.
Surface rasterise_svg(std::string_view asset, Vec2 size);

}  // namespace ply::engine
