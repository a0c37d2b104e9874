#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "fuzz/target.hpp"
#include "support/data.hpp"

namespace ply::fuzz {

TEST_CASE("every parser keeps its promises on its seeds and past findings, whole and cut short") {
  REQUIRE_FALSE(targets().empty());
  for (const auto& target : targets()) {
    const Check check = target.second;
    for (const auto& seed :
         std::filesystem::directory_iterator(test::fixture("fuzz/seeds/" + target.first))) {
      std::ifstream file(seed.path(), std::ios::binary);
      const std::string input(std::istreambuf_iterator<char>(file), {});
      for (std::size_t eighths = 0; eighths <= 8; ++eighths) {
        INFO(seed.path().string(), ", the first ", eighths, "/8");
        CHECK_NOTHROW(check(input.substr(0, input.size() * eighths / 8)));
      }
    }
  }
}

TEST_CASE("every target has the dictionary without which scripts/fuzz cannot start") {
  for (const auto& target : targets()) {
    INFO(target.first);
    CHECK(std::filesystem::exists(test::fixture("fuzz/words/" + target.first + ".dict")));
  }
}

}  // namespace ply::fuzz
