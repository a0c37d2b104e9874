#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/othello/engine/patterns.hpp"

namespace ply::othello::engine {

/// The engine counts in parts of a disc.
inline constexpr int kDisc = 8;
inline constexpr int kBestValue = kSquareCount * kDisc;

inline constexpr int kPhases = 15;
inline constexpr int kPliesInPhase = 4;
constexpr int phase_of(int empties) { return std::min(empties / kPliesInPhase, kPhases - 1); }

/// After the patterns' weights, a phase has one for each side's number of moves. They differ with
/// who is due to move last.
inline constexpr int kMobilities = 24;
inline constexpr int kWeightsInPhase = kLayout.weights + 4 * kMobilities;
constexpr int mobility_index(bool of_mover, int moves, int empties) {
  return kLayout.weights + (2 * (empties & 1) + (of_mover ? 0 : 1)) * kMobilities +
         std::min(moves, kMobilities - 1);
}

/// Fillings that are mirror images share a parameter, and only those are fitted and stored.
struct Parameters {
  std::vector<int> of_weight;
  int count = 0;
};
const Parameters& parameters();

/// What each filling of each pattern adds to the final margin of the side to move, in each phase.
class Weights {
 public:
  /// The parameters of each phase in turn.
  explicit Weights(std::span<const std::int8_t> values);

  const std::int8_t* phase(int empties) const {
    return &weights_[static_cast<std::size_t>(phase_of(empties)) * kWeightsInPhase];
  }

  /// Never as large as a proven wipe-out.
  int estimate(const Fillings& fillings, int empties, int moves, int replies) const {
    const std::int8_t* weights = phase(empties);
    int sum = weights[mobility_index(true, moves, empties)] +
              weights[mobility_index(false, replies, empties)];
#pragma GCC unroll 46
    for (int i = 0; i < kPatternCount; ++i) sum += (weights + kLayout.offsets[i])[fillings[i]];
    return std::clamp(sum, 1 - kBestValue, kBestValue - 1);
  }

  int estimate(Discs discs) const {
    return estimate(Fillings(discs), count(discs.empty()), count(legal_squares(discs)),
                    count(legal_squares(discs.passed())));
  }

 private:
  std::vector<std::int8_t> weights_;
};

using SharedWeights = std::shared_ptr<const Weights>;

/// The contents of a file of weights, from the parameters of each phase in turn.
std::string weights_bytes(std::span<const std::int8_t> values);
/// These two throw InputError.
SharedWeights parse_weights(std::string_view bytes);
SharedWeights read_weights(const std::string& path);

const SharedWeights& shipped_weights();

}  // namespace ply::othello::engine
