#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace ply::cli {

inline constexpr std::size_t kMaxSuiteMb = 32;
inline constexpr std::size_t kMaxSuitePositions = 200'000;

/// One position of a test suite.
struct SuiteCase {
  Position position;
  /// What the file asks for, in words: "Qg6 or Qh4", "not Qxb2".
  std::string expected;
  /// Takes a legal move. It may search, and after a stop its answer is void.
  std::function<bool(Move, const std::stop_token&)> accepts;
  std::string id{};  // may be empty
  int line = 0;
};

/// Reads one line of a game's own format, trimmed and not blank. Throws InputError.
using SuiteReader = std::function<SuiteCase(std::string_view line)>;

struct Suite {
  std::vector<SuiteCase> cases;    // at least one; none is finished
  std::vector<std::string> notes;  // on text that was skipped
};

/// Skips blank lines, a title, and lines that start with `#`, `;` or `%`. Throws InputError with
/// the number of the first bad line.
Suite parse_suite(std::string_view text, const SuiteReader& read_line);

}  // namespace ply::cli
