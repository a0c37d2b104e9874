#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ai/zero/rules.hpp"

namespace ply::zero {

/// How a network is measured. It is never told the results.
struct ExamPlan {
  /// It plays the levels up to this one. Higher ones think too long.
  int levels = 0;
  /// The spec of a player that proves the result of the positions after so many random plies.
  std::string judge;
  std::vector<int> plies;
};

/// What a game gives `zero`.
struct Config {
  std::unique_ptr<const Rules> rules;
  /// The file of the network that is built in.
  std::string_view (*shipped_bytes)() = nullptr;
  ExamPlan exam;
};

}  // namespace ply::zero
