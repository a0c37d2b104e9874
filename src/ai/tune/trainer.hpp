#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "ai/tune/value_network.hpp"

namespace ply::tune {

/// What a network learns from: families of positions, made as they are needed.
struct Syllabus {
  /// Fills an empty family with the one of that index. One thread uses each maker.
  using Maker = std::function<void(std::size_t index, Rng& rng, Family& family)>;

  std::size_t families = 0;
  std::function<Maker()> new_maker;
};

struct TrainOptions {
  /// Passes over the families, each in a new order.
  int epochs = 1;
  std::size_t families_per_step = 256;
  /// The steps shrink from this size to nothing.
  float first_step = 0.002F;
  /// As in Adam::Options, for the layer. The direct weights are free.
  float decay = 0;
  float limit = 1;
  int threads = 1;
  /// With the number of threads, it decides the result.
  std::uint64_t seed = 0;
  /// Called after each step with the share that is done and the step's mean loss. May be empty.
  std::function<void(double, double)> on_progress;
  std::stop_token stop;
};

void train(ValueNetwork& network, const Syllabus& syllabus, const TrainOptions& options);

/// The mean cross-entropy; 0 without samples.
double mean_loss(const ValueNetwork& network, const Syllabus& syllabus);

}  // namespace ply::tune
