#include "core/version.hpp"

namespace ply {

std::string_view version() { return PLYGROUND_VERSION; }

}  // namespace ply
