#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/zero/tuples.hpp"
#include "platform/cpu.hpp"

namespace ply::zero {

inline constexpr std::size_t kMostNeurons = 128;
inline constexpr std::size_t kSecondNeurons = 32;

/// What the end of a game is worth to one side, from -1 to 1. The other side gets the opposite.
struct Rewards {
  double win = 1;
  double draw = 0;  // to the first side

  bool operator==(const Rewards&) const = default;
};

/// Where each of the later layers' weights lies. Each side to move has its own set of them.
struct HeadLayout {
  /// A move to each cell, and then the value.
  static constexpr std::size_t kOutputs = kMostCells + 1;
  static constexpr std::size_t kValue = kMostCells;

  explicit HeadLayout(std::size_t neurons) : first((neurons + 7) / 8 * 8) {}

  /// Both layers feed the outputs.
  std::size_t activities() const { return first + kSecondNeurons; }
  /// From a neuron of the first layer to each of the second. The row after the last has the biases.
  std::size_t second_row(Side side, std::size_t neuron) const {
    return start(side) + neuron * kSecondNeurons;
  }
  std::size_t output_row(Side side, std::size_t output) const {
    return second_row(side, first + 1) + output * activities();
  }
  std::size_t output_bias(Side side, std::size_t output) const {
    return output_row(side, kOutputs) + output;
  }
  std::size_t size() const { return 2 * start(Side::Second); }

  std::size_t first;  // the first layer's neurons, padded to whole vectors

 private:
  std::size_t start(Side side) const {
    if (side == Side::First) return 0;
    return (first + 1) * kSecondNeurons + kOutputs * activities() + kMostCells + 8;
  }
};

/// A policy and value network. Its inputs' weights are bytes for playing, and floats for learning.
template <class Weight>
struct Layers {
  static constexpr std::size_t kBlock = 64;
  struct alignas(64) Block : std::array<Weight, kBlock> {};

  /// All zero. `tuples` must outlive it.
  Layers(const Tuples& of, std::size_t neuron_count)
      : tuples(&of),
        neurons(neuron_count),
        blocks(of.inputs() * blocks_per_input()),
        hints(of.inputs()),
        head(HeadLayout(neurons).size()) {}

  std::size_t blocks_per_input() const { return (neurons + kBlock - 1) / kBlock; }
  /// The weights of an input: whole blocks, of which the neurons may use only some.
  std::size_t width() const { return blocks_per_input() * kBlock; }
  auto& weight(std::size_t input, std::size_t neuron) {
    return blocks[input * blocks_per_input() + neuron / kBlock][neuron % kBlock];
  }
  const auto& weight(std::size_t input, std::size_t neuron) const {
    return blocks[input * blocks_per_input() + neuron / kBlock][neuron % kBlock];
  }

  const Tuples* tuples;
  std::size_t neurons;
  /// What each input adds to each neuron of the first layer.
  std::vector<Block> blocks;
  /// What each input adds straight to the policy, for a move to each cell of its tuple.
  std::vector<std::array<Weight, Tuples::kCells>> hints;
  std::vector<float> head;
};

/// The stored values that stand for a weight of 1.
inline constexpr float kWeightUnit = 256;
inline constexpr float kHintUnit = 32;
/// The head's weights are whole multiples of one over this.
inline constexpr float kHeadUnit = 4096;

/// The network that plays, and is saved.
struct Network : Layers<std::int8_t> {
  using Layers::Layers;

  Rewards rewards;
  /// For each input, the number of bits in the count of times that it has been learnt from.
  std::vector<std::uint8_t> experience = std::vector<std::uint8_t>(tuples->inputs());
};

/// What a network makes of a position, and how it came to that.
struct Judgement {
  float value = 0;                       // from 0 to 1, for the side to move
  std::array<float, kMostCells> policy;  // of the open cells only, where it sums to 1
  Tuples::Active active;
  std::array<float, kMostNeurons + kSecondNeurons> activities;
};

/// Every set of instructions gives the same numbers.
template <class Weight>
void judge(const Layers<Weight>& layers, const Planes& planes, Judgement& judgement,
           platform::Instructions instructions);

}  // namespace ply::zero
