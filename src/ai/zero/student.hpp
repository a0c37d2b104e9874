#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/tune/adam.hpp"
#include "ai/zero/network.hpp"
#include "core/rng.hpp"

namespace ply::zero {

/// A position of a game against itself, with what the search and the game made of it.
struct Example {
  Planes planes;
  float value = 0;
  std::array<std::uint8_t, kMostCells> policy{};  // in proportion, by cell

  Example turned(const Symmetry& symmetry) const;
};

/// Cross-entropies.
struct Loss {
  double value = 0;
  double policy = 0;
};

/// How one example's loss changes with the sums of the first layer, and with each move's output.
struct Slopes {
  std::array<float, kMostNeurons> first;
  std::array<float, kMostCells> policy;  // of the open cells only
};

inline constexpr float kPolicyShare = 0.5F;
/// The step of an input that is new. It shrinks as the fourth root of the thousands of times seen.
inline constexpr float kInputStep = 0.012F;
/// Hints serve only the policy, and can take longer steps.
inline constexpr float kHintBoost = 6;

/// Finds the slopes of the value's loss plus kPolicyShare of the policy's, and adds those of the
/// later layers' weights to `head_slopes`.
Loss backpropagate(const Layers<float>& layers, const Example& example, const Judgement& judgement,
                   Slopes& slopes, std::span<float> head_slopes);

Network untrained_network(const Tuples& tuples, std::size_t neurons, Rng& rng);
/// Keeps the neurons that both sizes have.
Network resized(const Network& network, std::size_t neurons, Rng& rng);

/// A network in training. The few inputs of an example step at once, each the further the less
/// often it has been seen. The head steps by Adam, after a batch.
class Student {
 public:
  explicit Student(const Network& network,
                   platform::Instructions instructions = platform::best_instructions());

  /// Learns from `count` of the examples, drawn at random, each in a random symmetry. `rate` is 1
  /// for the usual steps. Returns the mean loss.
  Loss study(std::span<const Example> examples, std::size_t count, float rate, Rng& rng);

  Network rounded() const;
  const Layers<float>& layers() const { return layers_; }

 private:
  void step_inputs(const Example& example);

  Layers<float> layers_;
  platform::Instructions instructions_;
  std::vector<std::uint64_t> seen_;  // how often, for each input
  std::vector<float> steps_;         // for each input
  std::vector<float> head_slopes_;
  tune::Adam adam_;
  Judgement judgement_;
  Slopes slopes_{};
};

}  // namespace ply::zero
