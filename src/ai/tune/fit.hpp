#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

#include "ai/tune/examples.hpp"

// Fits a linear evaluation to the results of games, by logistic regression. It knows no game.
namespace ply::tune {

/// What a feature is worth early and late in a game.
struct Weight {
  double early = 0;
  double late = 0;
};

/// Two weights that should move alike, such as those of neighbouring squares.
struct Tie {
  int first = 0;
  int second = 0;
};

/// What is believed before any example is seen. Its costs are set against the summed loss of the
/// examples, so it rules where they are few and fades where they are many.
struct Prior {
  std::vector<Weight> weights;
  std::vector<Tie> ties;
  /// A weight that moves d points costs pull * d * d / 2.
  double pull = 0;
  /// Two tied weights whose moves differ by d points cost smoothing * d * d / 2.
  double smoothing = 0;
};

struct FitOptions {
  /// The evaluation at which the odds are e to 1: an expected score of 73%.
  double scale = 100;
  /// Passes over the examples.
  int epochs = 30;
  std::uint64_t seed = 0;
  /// Called after each pass with the share that is done. May be empty.
  std::function<void(double)> on_progress;
  /// Ends the fit once the pass under way is done.
  std::stop_token stop;
};

/// From 0 to 1.
double expected_score(double points, double scale);

double evaluate(const Example& example, std::span<const Weight> weights);

/// The mean cross-entropy of the expected scores against the targets; 0 without examples.
double mean_loss(const Examples& examples, std::span<const Weight> weights, double scale);

/// Every feature's index must be that of one of the prior's weights.
std::vector<Weight> fit(const Examples& examples, const Prior& prior, const FitOptions& options);

}  // namespace ply::tune
