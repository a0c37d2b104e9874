#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "games/othello/engine/weights.hpp"

namespace ply::othello::tune {

struct TrainingOptions {
  /// In all rounds together.
  int games = 0;
  /// The weights that play the first round. If null, it starts from knowing nothing.
  engine::SharedWeights start;
  int threads = 1;
  std::uint64_t seed = 0;
  /// Called with the games played so far. May be empty.
  std::function<void(int)> on_progress;
  /// Ends the round under way, whose games are still learnt from.
  std::stop_token stop;
};

struct Round {
  int games = 0;
  std::size_t lessons = 0;
  /// In discs, on solved endings that it did not learn from.
  double error = 0;
  /// As engine::Weights takes them.
  std::vector<std::int8_t> weights;
};

/// Plays rounds of games, each twice as long as the one before, and after each fits new weights
/// for the next. The result depends on the seed, and not on the number of threads.
void train(const TrainingOptions& options, const std::function<void(const Round&)>& on_round);

}  // namespace ply::othello::tune
