#pragma once

#include <cstdint>
#include <vector>

#include "ai/player.hpp"
#include "ai/zero/student.hpp"

namespace ply::zero {

struct SelfPlayOptions {
  int simulations = 0;
  double exploration = 0;
  /// From 0, for only the moves that seem best, to 1.
  double randomness = 0;
  /// What is left of a reward for each ply that it lies ahead.
  double discount = 1;
};

/// A game as zero knows it, with its type erased. Any thread may use it.
class Rules {
 public:
  explicit Rules(const BoardShape& shape) : tuples_(shape) {}
  virtual ~Rules() = default;

  const Tuples& tuples() const { return tuples_; }

  /// As Player::decide. The settings have `exploration`, `tree_mb` and a limit.
  virtual Decision decide(const Network& network, const Position& position,
                          const Settings& settings, const SearchControl& control,
                          int score_scale) const = 0;
  virtual std::vector<Example> play_itself(const Network& network, const SelfPlayOptions& options,
                                           std::uint64_t seed) const = 0;

 private:
  Tuples tuples_;
};

}  // namespace ply::zero
