#include "support/data.hpp"

#include <cstdlib>
#include <filesystem>

namespace ply::test {

std::string fixture(const std::string& name) { return PLYGROUND_TESTS_DIR "/" + name; }

std::optional<std::string> outside_data(const std::string& name) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no test changes the environment.
  const char* folder = std::getenv("PLYGROUND_TEST_DATA");
  if (folder == nullptr) return std::nullopt;
  const auto path = std::filesystem::path(folder) / name;
  if (!std::filesystem::exists(path)) return std::nullopt;
  return path.string();
}

}  // namespace ply::test
