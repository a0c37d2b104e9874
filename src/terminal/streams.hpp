#pragma once

#include <iosfwd>
#include <string_view>

namespace ply::cli {

inline constexpr std::string_view kProgramName = "plyground-cli";

struct Streams {
  std::istream& in;
  std::ostream& out;  // results
  std::ostream& err;  // messages and progress
  bool err_is_terminal = false;
};

}  // namespace ply::cli
