#include "platform/process.hpp"

#include <doctest/doctest.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

#include "support/scratch_folder.hpp"

namespace ply::platform {
namespace {

constexpr std::chrono::minutes kLongWait{2};

std::string first_line_of(Process& process) {
  std::string text;
  while (!text.ends_with('\n')) REQUIRE(process.read(text, kLongWait));
  return text;
}

TEST_CASE("a process gets its arguments as they are, and its working folder") {
  const test::ScratchFolder folder;
  Process process(std::filesystem::relative("/bin/sh"),
                  {"-c", R"x(read -r line; echo "$line|$0|$(pwd -P)/")x", "a $b; 'c'"},
                  folder.path());
  process.write_line("hello");
  CHECK(first_line_of(process) ==
        "hello|a $b; 'c'|" + std::filesystem::canonical(folder.path()).string() + "/\n");
  CHECK(process.await_end(kLongWait) == "exited with status 0");
  CHECK_THROWS_WITH(Process("/bin/sh", {}, folder.path("absent")), doctest::Contains("No such"));
}

TEST_CASE("a process has pipes, which it can open again by name") {
  Process process("/bin/sh", {"-c", "[ -p /dev/stdout ] && head -n 1 /dev/stdin > /dev/stdout"});
  process.write_line("hello");
  CHECK(first_line_of(process) == "hello\n");
}

TEST_CASE("much error output does not block a process, and its end is kept") {
  Process process("/bin/sh", {"-c", "seq 100000 >&2; echo done; echo why >&2; exit 3"});
  CHECK(first_line_of(process) == "done\n");
  CHECK(process.await_end(kLongWait) == "exited with status 3");
  CHECK(process.last_errors().ends_with("\n100000\nwhy\n"));
  CHECK(process.last_errors().size() == Process::kErrorBytesKept);
}

TEST_CASE("whatever a process has started is killed with it") {
  REQUIRE(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);  // so that the orphan becomes ours to wait for
  pid_t orphan = 0;
  {
    Process process("/bin/sh", {"-c", "tail -f /dev/null >/dev/null & echo $!; read -r line"});
    orphan = std::stoi(first_line_of(process));
  }
  int status = 0;
  REQUIRE(waitpid(orphan, &status, 0) == orphan);
  CHECK(WTERMSIG(status) == SIGKILL);
}

}  // namespace
}  // namespace ply::platform
