#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "games/connect4/evaluation.hpp"

namespace ply::connect4 {

struct FittedEvaluation {
  Weights weights;
  /// The mean cross-entropy on a tenth of the positions, which the fit did not see.
  double plain_loss = 0;
  double loss = 0;
};

/// Solves random positions, and fits the weights to their wins, draws and losses.
FittedEvaluation fit_evaluation(int positions, std::uint64_t seed,
                                const std::function<void(double)>& on_progress);

/// The text of tuned_weights.cpp.
std::string tuned_weights_source(const Weights& weights);

}  // namespace ply::connect4
