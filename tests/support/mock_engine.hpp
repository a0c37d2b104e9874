#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "support/scratch_folder.hpp"

namespace ply::test {

/// A UCI engine in a few lines of shell, which notes what it hears.
class MockEngine {
 public:
  /// Shell commands for its answers to `go` and `stop`, and for before it obeys any `$line`.
  explicit MockEngine(const std::string& on_go, const std::string& on_stop = ":",
                      const std::string& on_any = ":") {
    std::ofstream(path()) << R"(#!/bin/sh
echo $$ > "$0.id"
while read -r line; do
  printf '%s\n' "$line" >> "$0.heard"
  )" << on_any << R"(
  case $line in
    uci) printf '%s\r\n' 'Welcome' 'option name Hash type spin default 4 min 32 max 64' \
      'option name Skill Level type spin default 9 min 0 max 9' \
      'option name Own Book type check default true' 'option name Motto type string default' uciok;;
    isready) echo readyok;;
    quit) exit;;
    go*) )" << on_go << ";;\n    stop) "
                          << on_stop << ";;\n  esac\ndone\n";
    std::filesystem::permissions(path(), std::filesystem::perms::owner_all);
  }

  /// A shell would make a mess of it.
  std::string path() const { return folder_.path("mock $engine; it's"); }
  std::string spec(const std::string& more = {}) const { return "uci:cmd=" + path() + more; }
  bool heard(const std::string& text) const {
    return note("heard").find(text) != std::string::npos;
  }
  /// What it has written to "$0.NAME".
  std::string note(const std::string& name) const {
    std::ifstream file(path() + "." + name);
    return {std::istreambuf_iterator<char>(file), {}};
  }

 private:
  ScratchFolder folder_;
};

}  // namespace ply::test
