#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "games/connect4/evaluation.hpp"

namespace ply::connect4 {

struct FittedEvaluation {
  Weights weights;
  int positions = 0;
  /// The mean cross-entropy on a tenth of the positions, which the fit did not see.
  double plain_loss = 0;
  double loss = 0;
};

/// Solves random positions, and fits the weights to their wins, draws and losses. After a stop,
/// it fits them to those that were solved.
FittedEvaluation fit_evaluation(int positions, std::uint64_t seed,
                                const std::function<void(double)>& on_progress,
                                const std::stop_token& stop = {});

/// The text of tuned_weights.cpp.
std::string tuned_weights_source(const Weights& weights);

}  // namespace ply::connect4
