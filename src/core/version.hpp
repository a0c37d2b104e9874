#pragma once

#include <string_view>

namespace ply {

std::string_view version();

}  // namespace ply
