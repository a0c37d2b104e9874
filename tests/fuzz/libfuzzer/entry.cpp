// Joins the one target that is linked in to libFuzzer.
#include <csignal>
#include <cstdint>
#include <ctime>

#include "fuzz/target.hpp"

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  // libFuzzer knows only wall time. SIGUSR1 asks it to end, with its figures.
  std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::clock_t started = std::clock();
  ply::fuzz::targets().begin()->second({reinterpret_cast<const char*>(data), size});
  ply::fuzz::require(std::clock() - started < 5 * CLOCKS_PER_SEC, "a small input is quick to read");
  return 0;
}
