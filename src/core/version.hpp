#pragma once

#include <string_view>

namespace ply {

constexpr std::string_view version() { return PLYGROUND_VERSION; }

}  // namespace ply
