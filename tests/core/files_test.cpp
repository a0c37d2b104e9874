#include "core/files.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <thread>

#include "core/error.hpp"
#include "platform/system.hpp"
#include "support/scratch_folder.hpp"

namespace ply {
namespace {

namespace fs = std::filesystem;

// On Windows the writer waits for the reader instead.
TEST_CASE("a reader that has a file open goes on seeing the whole of its old contents" *
          doctest::skip(platform::kOnWindows)) {
  const test::ScratchFolder folder;
  write_file(folder.path("file"), "older");
  std::ifstream reader(folder.path("file"));
  write_file(folder.path("file"), "new");
  CHECK(std::string(std::istreambuf_iterator<char>(reader), {}) == "older");
  CHECK(read_file(folder.path("file"), 1) == "new");
}

TEST_CASE("a file is never seen half written, even with two writers") {
  const test::ScratchFolder folder;
  const std::string path = folder.path("file");
  const std::string ones(200'000, '1');
  const std::string twos(100'000, '2');
  write_file(path, ones);
  {
    const auto rewrite = [&](const std::string& text) {
      for (int round = 0; round < 10; ++round) write_file(path, text);
    };
    const std::jthread first(rewrite, ones);
    const std::jthread second(rewrite, twos);
    for (int round = 0; round < 200; ++round) {
      const std::string seen = read_file(path, 1);
      REQUIRE((seen == ones || seen == twos));
    }
  }
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a file that cannot be read or written is named with the cause") {
  const test::ScratchFolder folder;
  CHECK_THROWS_WITH(write_file(folder.path("absent/file"), ""), doctest::Contains("absent/file"));
  CHECK_THROWS_WITH(write_file(folder.path(), ""), doctest::Contains("directory"));
  CHECK_THROWS_AS(read_file(folder.path("absent"), 1), InputError);
  CHECK_THROWS_AS(read_file(folder.path(), 1), InputError);
  CHECK(fs::is_empty(folder.path()));
}

}  // namespace
}  // namespace ply
