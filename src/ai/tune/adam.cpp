#include "ai/tune/adam.hpp"

#include <cmath>

#include "ai/tune/floats.hpp"

namespace ply::tune {
namespace {

constexpr float kMeanRate = 0.1F;
constexpr float kSquareRate = 0.002F;
/// Keeps the averages of unused weights from sinking to where arithmetic is slow.
constexpr float kLeastSlope = 1e-12F;

}  // namespace

void Adam::step(std::span<float> weights, std::span<float> slopes, float size) {
  unseen_share_ *= 1 - kSquareRate;
  const float stride = size * std::sqrt(1 - unseen_share_);
  const float kept = 1 - size * options_.decay;
  platform::with_instructions(platform::best_instructions(), [&] {
    for (std::size_t at = 0; at < weights.size(); at += kLanes) {
      const Lanes slope = load_lanes(&slopes[at]) + kLeastSlope;
      Lanes mean = load_lanes(&means_[at]);
      Lanes square = load_lanes(&squares_[at]);
      mean += (slope - mean) * kMeanRate;
      square += (slope * slope - square) * kSquareRate;
      const Lanes moved =
          load_lanes(&weights[at]) * kept - stride * mean * inverse_root(square + kLeastSlope);
      store_lanes(&weights[at], clamped(moved, -options_.limit, options_.limit));
      store_lanes(&means_[at], mean);
      store_lanes(&squares_[at], square);
      store_lanes(&slopes[at], Lanes{});
    }
  });
}

}  // namespace ply::tune
