#include <doctest/doctest.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <span>

#include "platform/environment.hpp"
#include "platform/process.hpp"
#include "platform/windows/win32.hpp"
#include "support/scratch_folder.hpp"

namespace ply::platform {
namespace {

constexpr std::chrono::minutes kLongWait{2};

std::string own_path() {
  std::array<wchar_t, 4096> path{};
  GetModuleFileNameW(nullptr, path.data(), path.size());
  return std::filesystem::path(path.data()).string();
}

std::string first_line_of(Process& process) {
  std::string text;
  while (!text.ends_with('\n')) REQUIRE(process.read(text, kLongWait));
  return text;
}

/// This program is also the child in these tests, and then never reaches main().
[[gnu::constructor]] void act_as_child() {
  const std::span<char*> words(__argv, __argc);
  if (words.size() < 3 || std::string_view(words[1]) != "--child") return;
  const std::ios_base::Init streams;
  prepare_program();
  const std::string_view role = words[2];
  std::string line;
  if (role == "echo") {
    std::getline(std::cin, line);
    for (const char* word : words.subspan(3)) line.append("|").append(word);
    std::cout << line << '|' << std::filesystem::current_path().filename().string() << '\n';
  } else if (role == "count") {
    while (std::getline(std::cin, line)) std::cout << line.size() << '\n' << std::flush;
  } else if (role == "complain") {
    std::cerr << std::string(300'000, 'x');
    std::cout << "done\n" << std::flush;
    std::cerr << "why";
    std::_Exit(3);
  } else if (role == "parent") {
    Process child(own_path(), {"--child", "sleep"});
    while (!line.ends_with('\n')) child.read(line, kLongWait);
    std::cout << line << std::flush;
    Sleep(INFINITE);
  } else {
    std::cout << GetCurrentProcessId() << '\n' << std::flush;
    Sleep(INFINITE);
  }
  std::cout.flush();
  std::_Exit(0);
}

TEST_CASE("a process gets its arguments as they are, and its working folder") {
  const test::ScratchFolder scratch;
  std::filesystem::create_directory(scratch.path("José 棋"));
  Process process(own_path(),
                  {"--child", "echo", "a %PATH% & 'c'", "", R"(say "hi" \")", R"(C:\a b\)", "é"},
                  scratch.path("José 棋"));
  process.write_line("hello");
  CHECK(first_line_of(process) == R"(hello|a %PATH% & 'c'||say "hi" \"|C:\a b\|é|José 棋)"
                                  "\n");
  CHECK(process.await_end(kLongWait) == "exited with status 0");
  std::string rest;
  while (process.read(rest, kLongWait)) continue;
  CHECK(rest.empty());
  process.write_line("to nobody");
}

TEST_CASE("a line longer than a pipe holds arrives whole, and silence is waited for only so long") {
  Process process(own_path(), {"--child", "count"});
  std::string text;
  CHECK(process.read(text, std::chrono::milliseconds(1)));
  CHECK(text.empty());
  process.write_line(std::string(500'000, 'x'));
  while (!text.ends_with('\n')) REQUIRE(process.read(text, std::chrono::milliseconds(10)));
  CHECK(text == "500000\n");
  CHECK_FALSE(process.await_end(std::chrono::milliseconds(1)));
}

TEST_CASE("much error output does not block a process, and its end is kept") {
  Process process(own_path(), {"--child", "complain"});
  CHECK(first_line_of(process) == "done\n");
  CHECK(process.await_end(kLongWait) == "exited with status 3");
  CHECK(process.last_errors().ends_with("xxwhy"));
  CHECK(process.last_errors().size() == Process::kErrorBytesKept);
}

TEST_CASE("whatever a process has started is killed with it") {
  win32::Handle grandchild;
  {
    Process process(own_path(), {"--child", "parent"});
    grandchild = win32::owned(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(first_line_of(process))));
    CHECK(WaitForSingleObject(grandchild.get(), 0) == WAIT_TIMEOUT);
  }
  CHECK(WaitForSingleObject(grandchild.get(), 120'000) == WAIT_OBJECT_0);
}

TEST_CASE("only an .exe is started, and its ending may be left off") {
  const test::ScratchFolder scratch;
  std::ofstream(scratch.path("agent.bat")) << "echo hello\n";
  CHECK_THROWS_WITH(Process(scratch.path("agent.bat")), doctest::Contains("format"));
  CHECK_THROWS_WITH(Process(scratch.path("absent.exe")), doctest::Contains("No such"));
  CHECK(find_program(own_path().substr(0, own_path().size() - 4)) == own_path());
  CHECK(find_program("cmd").has_value());
  CHECK_FALSE(find_program("no such program").has_value());
}

}  // namespace
}  // namespace ply::platform
