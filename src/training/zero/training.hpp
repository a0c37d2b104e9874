#pragma once

#include <functional>
#include <limits>
#include <stop_token>

#include "training/zero/run.hpp"

namespace ply::zero {

/// It ends at whichever limit comes first.
struct Training {
  std::int64_t games = kMostGames;
  double seconds = std::numeric_limits<double>::infinity();
  int threads = 1;
  /// Whether the run's seconds grow. Without that, a run repeats byte for byte.
  bool timed = true;
};

/// After each round `on_progress` is given the run so far, which it may retune. One more thread
/// holds an exam each time that the games have doubled, and at the end. A stop loses only the exams
/// that are unfinished.
Run train(Run run, const Training& training, const std::function<void(Run&)>& on_progress = {},
          const std::stop_token& stop = {});

}  // namespace ply::zero
