#include "platform/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace ply::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

}  // namespace ply::platform
