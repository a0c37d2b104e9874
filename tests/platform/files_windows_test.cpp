#include <doctest/doctest.h>

#include <atomic>
#include <fstream>
#include <thread>

#include "core/files.hpp"
#include "platform/files.hpp"
#include "platform/windows/win32.hpp"
#include "support/scratch_folder.hpp"

namespace ply::platform {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t count_of_files(const test::ScratchFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

TEST_CASE("a file with any name is replaced, grown and read byte for byte") {
  const test::ScratchFolder folder;
  const std::string path = folder.path("José's 棋 ♞.pgn");
  platform::write_file(path, "old");
  platform::write_file(path, "a\nb\r\n\x1a]");
  CHECK(insert_before_ending(path, "]", "\nc"));
  CHECK_FALSE(insert_before_ending(path, "}", "d"));
  CHECK(read_file(path, 1) == "a\nb\r\n\x1a\nc]");
  CHECK(fs::directory_iterator(folder.path())->path().filename() == L"José's 棋 ♞.pgn");
  CHECK(count_of_files(folder) == 1);
}

TEST_CASE("a read-only file is left as it is") {
  const test::ScratchFolder folder;
  const std::string path = folder.path("kept");
  platform::write_file(path, "old");
  SetFileAttributesA(path.c_str(), FILE_ATTRIBUTE_READONLY);
  CHECK_THROWS_AS(check_replaceable(path), std::system_error);
  CHECK_THROWS_AS(platform::write_file(path, "new"), std::system_error);
  CHECK(read_file(path, 1) == "old");
  CHECK(count_of_files(folder) == 1);
  SetFileAttributesA(path.c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_CASE("a file is replaced once its reader has finished") {
  const test::ScratchFolder folder;
  const std::string path = folder.path("busy");
  platform::write_file(path, "old");
  const std::jthread reader([file = std::ifstream(path)]() mutable {
    Sleep(50);
    file.close();
  });
  platform::write_file(path, "new");
  CHECK(read_file(path, 1) == "new");
}

TEST_CASE("a folder's lock has one holder at a time, and leaves nothing behind") {
  const test::ScratchFolder folder;
  std::atomic<bool> entered = false;
  std::jthread rival;
  {
    const Descriptor lock = lock_folder_of(folder.path("a"));
    rival = std::jthread([&] {
      const Descriptor own = lock_folder_of(folder.path("b"));
      entered = true;
    });
    Sleep(200);
    CHECK_FALSE(entered);
  }
  rival.join();
  CHECK(entered);
  CHECK(count_of_files(folder) == 0);
}

TEST_CASE("a path on a server stays there") {
  CHECK(full_path(R"(\\school\home/ada\..\bob)").string() == R"(\\school\home\bob)");
}

TEST_CASE("a device is a stream") {
  CHECK(is_stream("NUL"));
  CHECK_NOTHROW(platform::write_file("NUL", "gone"));
  CHECK_FALSE(is_stream("absent"));
}

}  // namespace
}  // namespace ply::platform
