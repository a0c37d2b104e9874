#pragma once

#include <iosfwd>

namespace ply::cli {

struct Streams {
  std::istream& in;
  std::ostream& out;  // results
  std::ostream& err;  // messages and progress
  bool err_is_terminal = false;
};

}  // namespace ply::cli
