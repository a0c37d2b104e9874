#include "platform/files.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <functional>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "support/scratch_folder.hpp"

namespace {

/// Sees each file as it is just before an fsync or fchmod. An errno that it returns fails the call.
std::function<int(const std::filesystem::path&)> spy;

bool spy_refuses(int descriptor) {
  errno = spy ? spy("/proc/self/fd/" + std::to_string(descriptor)) : 0;
  return errno != 0;
}

}  // namespace

// These take the place of the C library's in this test program.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
  return spy_refuses(descriptor) ? -1 : static_cast<int>(syscall(SYS_fsync, descriptor));
}
extern "C" int fchmod(int descriptor, mode_t mode) noexcept {
  return spy_refuses(descriptor) ? -1 : static_cast<int>(syscall(SYS_fchmod, descriptor, mode));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace ply::platform {
namespace {

namespace fs = std::filesystem;

struct OldFile {
  OldFile() { write_file(path, "old"); }
  ~OldFile() { spy = nullptr; }

  std::string text() const { return read_file(path, 1); }

  test::ScratchFolder folder;
  std::string path = folder.path("file");
};

TEST_CASE_FIXTURE(OldFile, "new contents are synced before the rename, and the folder after it") {
  std::vector<std::string> steps;
  spy = [&](const fs::path& synced) {
    const std::string what =
        fs::equivalent(synced, folder.path()) ? "folder" : read_file(synced, 1);
    steps.push_back(what + " while the file is " + text());
    return 0;
  };
  write_file(path, "new");
  // The first step is the change of permissions.
  CHECK(steps == std::vector<std::string>{"new while the file is old", "new while the file is old",
                                          "folder while the file is new"});
}

TEST_CASE_FIXTURE(OldFile, "a private file's new contents are never open to others") {
  const auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, owner_only);
  std::vector<fs::perms> seen;
  spy = [&](const fs::path& file) {
    if (fs::is_regular_file(file)) seen.push_back(fs::status(file).permissions());
    return 0;
  };
  const mode_t earlier_mask = umask(0);
  write_file(path, "secret");
  umask(earlier_mask);
  CHECK(seen == std::vector{owner_only, owner_only});
  CHECK(fs::status(path).permissions() == owner_only);
}

TEST_CASE_FIXTURE(OldFile, "replacing a file keeps its permissions and the links to it") {
  const auto shared = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(path, shared);
  fs::create_symlink("file", folder.path("link"));
  write_file(folder.path("link"), "new");
  CHECK(fs::is_symlink(folder.path("link")));
  CHECK(text() == "new");
  CHECK(fs::status(path).permissions() == shared);

  fs::create_symlink("loop", folder.path("loop"));
  CHECK_THROWS_AS(write_file(folder.path("loop"), ""), std::system_error);
}

TEST_CASE_FIXTURE(OldFile, "a write that fails leaves the old file, and nothing else") {
  spy = [](const fs::path&) { return ENOSPC; };
  CHECK_THROWS_WITH(write_file(path, "new"), doctest::Contains("No space"));
  CHECK(text() == "old");
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE_FIXTURE(OldFile, "/dev/stdout is appended to when it is redirected to a file") {
  for (const int append : {O_APPEND, 0}) {
    write_file(path, "old");
    std::fflush(stdout);
    const Descriptor terminal(dup(STDOUT_FILENO));
    dup2(Descriptor(open(path.c_str(), O_WRONLY | append)).number(), STDOUT_FILENO);
    write_file("/dev/stdout", " one");
    std::fputs(" two", stdout);
    write_file("/dev/fd/1", " three");
    dup2(terminal.number(), STDOUT_FILENO);
    CHECK(text() == "old one two three");
  }
}

TEST_CASE_FIXTURE(OldFile, "a file behind a descriptor that is open for reading is left alone") {
  const Descriptor input(open(path.c_str(), O_RDONLY));
  CHECK_THROWS_AS(write_file("/dev/fd/" + std::to_string(input.number()), "new"),
                  std::system_error);
  CHECK(text() == "old");
}

TEST_CASE_FIXTURE(OldFile, "text is put only before the ending that a file has") {
  CHECK(insert_before_ending(path, "d", "-"));
  CHECK(insert_before_ending(path, "", "!"));
  CHECK_FALSE(insert_before_ending(path, "d", "?"));
  CHECK_FALSE(insert_before_ending(path, "far too long", "?"));
  CHECK(text() == "ol-d!");
}

TEST_CASE("a named pipe is written to, and not replaced") {
  const test::ScratchFolder folder;
  const std::string path = folder.path("pipe");
  REQUIRE(mkfifo(path.c_str(), 0600) == 0);
  const Descriptor reader(open(path.c_str(), O_RDONLY | O_NONBLOCK));
  write_file(path, "one");
  write_file(path, "two");
  std::array<char, 16> received{};
  CHECK(read(reader.number(), received.data(), received.size() - 1) == 6);
  CHECK(std::string(received.data()) == "onetwo");
  CHECK(fs::is_fifo(path));
}

}  // namespace
}  // namespace ply::platform
