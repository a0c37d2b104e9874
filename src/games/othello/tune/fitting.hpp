#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/othello/tune/self_play.hpp"

namespace ply::othello::tune {

/// The weights while they are fitted. Each is a smooth curve over the course of the game, so that a
/// filling met in one phase also teaches the phases near it.
class WeightCurves {
 public:
  WeightCurves();

  /// One pass of stochastic gradient descent on the squared error, with a rate that runs evenly
  /// from `first_rate` to `last_rate`.
  void learn(std::span<const Lesson> lessons, float first_rate, float last_rate);

  /// The parameters of each phase in turn, as engine::Weights takes them.
  std::vector<std::int8_t> rounded() const;

 private:
  /// The heights of overlapping bumps, whose sum is the curve.
  struct alignas(32) Curve : std::array<float, 8> {};

  static Curve bumps_at(double empties);

  std::vector<Curve> curves_;
};

/// The root mean square of the errors, in discs; 0 without lessons.
double error_of(const engine::Weights& weights, std::span<const Lesson> lessons);

}  // namespace ply::othello::tune
