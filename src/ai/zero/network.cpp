#include "ai/zero/network.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "ai/tune/floats.hpp"

namespace ply::zero {
namespace {

using tune::kLanes;
using tune::Lanes;
using tune::load_lanes;
using tune::store_lanes;

template <class Weight>
constexpr bool kIsRounded = std::is_integral_v<Weight>;

/// Each neuron sums the weights of the active inputs, and is clipped to between 0 and 1.
template <class Weight>
void run_first_layer(const Layers<Weight>& layers, Judgement& judgement) {
  using Sum = std::conditional_t<kIsRounded<Weight>, std::int16_t, float>;
  constexpr std::size_t kBlock = Layers<Weight>::kBlock;
  constexpr float kScale = kIsRounded<Weight> ? 1 / kWeightUnit : 1;
  const std::size_t blocks = layers.blocks_per_input();
  for (std::size_t block = 0; block < blocks; ++block) {
    std::array<Sum, kBlock> totals{};
    for (std::size_t index = 0; const Tuples::Group& group : layers.tuples->groups()) {
      std::array<Sum, kBlock> sums{};
      for (; index < group.end; ++index) {
        const auto& weights = layers.blocks[judgement.active[index] * blocks + block];
        PLYGROUND_INDEPENDENT_STEPS
        for (std::size_t neuron = 0; neuron < kBlock; ++neuron) {
          sums[neuron] = static_cast<Sum>(sums[neuron] + weights[neuron]);
        }
      }
      PLYGROUND_INDEPENDENT_STEPS
      for (std::size_t part = 0; part < Tuples::kParts; ++part) {
        Sum* const total = &totals[group.parts[part] * kLanes];
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
          total[lane] = static_cast<Sum>(total[lane] + sums[part * kLanes + lane]);
        }
      }
    }
    float* const activities = &judgement.activities[block * kBlock];
    for (std::size_t neuron = 0; neuron < kBlock; ++neuron) {
      activities[neuron] = static_cast<float>(totals[neuron]) * kScale;
    }
    for (std::size_t at = 0; at < kBlock; at += kLanes) {
      store_lanes(activities + at, tune::clamped(load_lanes(activities + at), 0, 1));
    }
  }
  for (std::size_t spare = layers.neurons; spare % kLanes != 0; ++spare)
    judgement.activities[spare] = 0;
}

void run_second_layer(const float* head, HeadLayout layout, Side side, float* activities) {
  constexpr std::size_t kParts = kSecondNeurons / kLanes;
  // Two sums take turns, so that each addition need not wait for the one before.
  Lanes sums[2 * kParts]{};  // NOLINT(*-avoid-c-arrays): a template would drop the vector attribute
  for (std::size_t neuron = 0; neuron < layout.first; neuron += 2) {
    const float* const row = head + layout.second_row(side, neuron);
    PLYGROUND_INDEPENDENT_STEPS
    for (std::size_t part = 0; part < 2 * kParts; ++part) {
      sums[part] += activities[neuron + part / kParts] * load_lanes(row + part * kLanes);
    }
  }
  const float* const biases = head + layout.second_row(side, layout.first);
  PLYGROUND_INDEPENDENT_STEPS
  for (std::size_t part = 0; part < kParts; ++part) {
    const Lanes sum = sums[part] + sums[kParts + part] + load_lanes(biases + part * kLanes);
    store_lanes(activities + layout.first + part * kLanes, sum > 0 ? sum : Lanes{});
  }
}

template <class Weight>
void run_outputs(const Layers<Weight>& layers, const Planes& planes, Judgement& judgement) {
  constexpr float kScale = kIsRounded<Weight> ? 1 / kHintUnit : 1;
  const HeadLayout layout(layers.neurons);
  const auto activities = std::span<const float>(judgement.activities).first(layout.activities());
  const auto output = [&](std::size_t index) {
    return tune::dot(activities, &layers.head[layout.output_row(planes.side, index)]) +
           layers.head[layout.output_bias(planes.side, index)];
  };
  judgement.value = 1 / (1 + std::exp(-output(HeadLayout::kValue)));

  auto& policy = judgement.policy;
  float highest = std::numeric_limits<float>::lowest();
  for_each_cell(planes.open, [&](int cell) {
    std::conditional_t<kIsRounded<Weight>, int, float> hints = 0;
    for (const auto [tuple, slot] : layers.tuples->places_of(cell)) {
      hints += layers.hints[judgement.active[tuple]][slot];
    }
    policy[cell] = output(cell) + static_cast<float>(hints) * kScale;
    highest = std::max(highest, policy[cell]);
  });
  constexpr float kLeastExponent = -20;  // below it, arithmetic could turn slow
  float total = 0;
  for_each_cell(planes.open, [&](int cell) {
    total += policy[cell] = std::exp(std::max(policy[cell] - highest, kLeastExponent));
  });
  for_each_cell(planes.open, [&](int cell) { policy[cell] /= total; });
}

}  // namespace

template <class Weight>
void judge(const Layers<Weight>& layers, const Planes& planes, Judgement& judgement,
           platform::Instructions instructions) {
  platform::with_instructions(instructions, [&] {
    layers.tuples->find_active(planes, judgement.active);
    run_first_layer(layers, judgement);
    run_second_layer(layers.head.data(), HeadLayout(layers.neurons), planes.side,
                     judgement.activities.data());
    run_outputs(layers, planes, judgement);
  });
}

template void judge(const Layers<float>&, const Planes&, Judgement&, platform::Instructions);
template void judge(const Layers<std::int8_t>&, const Planes&, Judgement&, platform::Instructions);

}  // namespace ply::zero
