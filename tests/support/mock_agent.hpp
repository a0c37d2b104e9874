#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "support/scratch_folder.hpp"

namespace ply::test {

/// An agent or evaluator in a few lines of shell, which notes what it hears.
class MockAgent {
 public:
  /// Plays the first legal move, and scores every position as 7.
  static constexpr const char* kSound = R"(echo "{\"move\": \"$first\", \"score\": 7}")";

  /// Shell commands that answer `$line`, whose first legal move is `$first`.
  explicit MockAgent(const std::string& on_line = kSound) { rewrite(on_line); }

  /// Each version is dated later than the last, however coarse the file system's clock.
  void rewrite(const std::string& on_line) {
    std::ofstream(path()) << R"(#!/bin/sh
echo $$ >> "$0.starts"
while read -r line; do
  printf '%s\n' "$line" >> "$0.heard"
  first=${line#*'"legal_moves":["'}
  first=${first%%'"'*}
  )" << on_line << "\ndone\n";
    std::filesystem::permissions(path(), std::filesystem::perms::owner_all);
    std::filesystem::last_write_time(path(), written_ += std::chrono::seconds(2));
  }

  /// A shell would make a mess of it.
  std::string path() const { return folder_.path("my $bot; it's.sh"); }
  std::string spec(const std::string& more = {}) const { return "agent:cmd=" + path() + more; }
  /// What it has written to "$0.NAME".
  std::string note(const std::string& name) const {
    std::ifstream file(path() + "." + name);
    return {std::istreambuf_iterator<char>(file), {}};
  }

 private:
  ScratchFolder folder_;
  std::filesystem::file_time_type written_ = std::filesystem::file_time_type::clock::now();
};

}  // namespace ply::test
