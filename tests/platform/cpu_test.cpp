// Compiles what processors other than x86-64 get.
#define PLYGROUND_PORTABLE_CPU
#include "platform/cpu.hpp"

#include <doctest/doctest.h>

#include <bit>

namespace ply::platform {

TEST_CASE("the portable build claims no newer instructions, and still does the work") {
  CHECK_FALSE(has_avx2());
  CHECK(with_fast_bits([] { return std::popcount(0xf0fU); }) == 8);
}

}  // namespace ply::platform
