#include "core/wake.hpp"

#include <atomic>

namespace ply {
namespace {

std::atomic<void (*)()> wake_function = nullptr;

}  // namespace

void wake_main_loop() {
  if (const auto wake = wake_function.load()) wake();
}

void set_wake_function(void (*wake)()) { wake_function = wake; }

}  // namespace ply
