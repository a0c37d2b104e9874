#pragma once

#include <string>
#include <string_view>

#include "engine/text_style.hpp"

namespace ply::engine {

/// The full path of a file below the assets folder, wherever the program was started from.
std::string asset_path(std::string_view name);
std::string font_path(Face face);

}  // namespace ply::engine
