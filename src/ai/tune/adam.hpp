#pragma once

#include <limits>
#include <span>
#include <vector>

namespace ply::tune {

/// AdamW: each weight steps by its recent mean slope over the slope's recent size, so that rare
/// inputs learn as fast as common ones.
class Adam {
 public:
  struct Options {
    /// Each step also shrinks a weight by this times the step's size.
    float decay = 0;
    /// No weight gets further from 0.
    float limit = std::numeric_limits<float>::max();
  };

  /// For `count` weights, a multiple of kLanes.
  Adam(std::size_t count, Options options) : options_(options), means_(count), squares_(count) {}

  /// Moves the weights down the slopes, and zeroes the slopes.
  void step(std::span<float> weights, std::span<float> slopes, float size);

 private:
  Options options_;
  std::vector<float> means_;
  std::vector<float> squares_;
  float unseen_share_ = 1;  // of the squares, which began at 0
};

}  // namespace ply::tune
