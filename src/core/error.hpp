#pragma once

#include <stdexcept>

namespace ply {

/// Something the user gave is wrong. The message names it and the valid choices; programs print it
/// and exit with status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ply
