#include "terminal/interruption.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace ply::cli {

Interruption::Interruption() {
  listener_.add([this] {
    if (signals_.wait_for_interrupt(closing_.get_token())) interrupted_.request_stop();
  });
}

void Interruption::throw_if_requested(std::string_view progress) const {
  if (requested()) throw std::runtime_error(fmt::format("interrupted after {}", progress));
}

}  // namespace ply::cli
