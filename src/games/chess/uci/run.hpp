#pragma once

#include <iosfwd>
#include <span>

namespace ply::uci {

/// The whole of plyground-uci. Returns its exit status.
int run(std::span<const char* const> argv, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace ply::uci
