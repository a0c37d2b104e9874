#include "ai/zero/student.hpp"

#include <algorithm>
#include <cmath>

#include "ai/tune/floats.hpp"

namespace ply::zero {
namespace {

constexpr std::size_t kBatch = 128;
constexpr float kLargestHeadWeight = 7;
constexpr float kHeadStep = 0.0004F;

float random_weight(Rng& rng, float size) {
  return std::round(size * static_cast<float>(2 * rng.unit() - 1) * kHeadUnit) / kHeadUnit;
}

std::int8_t byte_of(float weight) {
  const float kept = std::min(std::max(weight, -127.0F), 127.0F);
  return static_cast<std::int8_t>(static_cast<int>(kept + 128.5F) - 128);
}

double cross_entropy(float target, float given) {
  return -target * std::log(std::max(given, 1e-9F));
}

}  // namespace

Example Example::turned(const Symmetry& symmetry) const {
  const auto image_of = [&](CellBits cells) {
    CellBits image = 0;
    for_each_cell(cells, [&](int cell) { image |= CellBits{1} << symmetry[cell]; });
    return image;
  };
  Example image{{image_of(planes.own), image_of(planes.other), image_of(planes.open), planes.side},
                value};
  for_each_cell(planes.open, [&](int cell) { image.policy[symmetry[cell]] = policy[cell]; });
  return image;
}

Loss backpropagate(const Layers<float>& layers, const Example& example, const Judgement& judgement,
                   Slopes& slopes, std::span<float> head_slopes) {
  const HeadLayout layout(layers.neurons);
  const Side side = example.planes.side;
  const float* const activities = judgement.activities.data();
  std::array<float, kMostNeurons + kSecondNeurons> all_slopes{};
  const auto activity_slopes = std::span(all_slopes).first(layout.activities());
  const auto from_output = [&](std::size_t output, float slope) {
    const std::size_t row = layout.output_row(side, output);
    tune::add_row(activity_slopes, &layers.head[row], slope);
    tune::add_row(head_slopes.subspan(row, layout.activities()), activities, slope);
    head_slopes[layout.output_bias(side, output)] += slope;
  };

  Loss loss{cross_entropy(example.value, judgement.value) +
            cross_entropy(1 - example.value, 1 - judgement.value)};
  from_output(HeadLayout::kValue, judgement.value - example.value);
  float total = 0;
  for_each_cell(example.planes.open,
                [&](int cell) { total += static_cast<float>(example.policy[cell]); });
  for_each_cell(example.planes.open, [&](int cell) {
    const float target = static_cast<float>(example.policy[cell]) / total;
    if (target > 0) loss.policy += cross_entropy(target, judgement.policy[cell]);
    slopes.policy[cell] = kPolicyShare * (judgement.policy[cell] - target);
    from_output(cell, slopes.policy[cell]);
  });

  const auto second = activity_slopes.subspan(layout.first).first<kSecondNeurons>();
  for (std::size_t at = 0; at < kSecondNeurons; at += tune::kLanes) {
    const tune::Lanes activity = tune::load_lanes(activities + layout.first + at);
    tune::store_lanes(&second[at], activity > 0 ? tune::load_lanes(&second[at]) : tune::Lanes{});
  }
  tune::add_row(head_slopes.subspan(layout.second_row(side, layout.first), kSecondNeurons),
                second.data());
  // Listing the active neurons first spares a branch that no processor could foresee.
  std::array<std::uint8_t, kMostNeurons + 1> active;
  std::size_t count = 0;
  for (std::size_t neuron = 0; neuron < layers.neurons; ++neuron) {
    active[count] = static_cast<std::uint8_t>(neuron);
    count += activities[neuron] > 0 ? 1 : 0;
  }
  slopes.first = {};
  for (const std::size_t neuron : std::span(active).first(count)) {
    const std::size_t row = layout.second_row(side, neuron);
    tune::add_row(head_slopes.subspan(row, kSecondNeurons), second.data(), activities[neuron]);
    const float slope = activity_slopes[neuron] + tune::dot(second, &layers.head[row]);
    slopes.first[neuron] = activities[neuron] < 1 ? slope : 0;
  }
  return loss;
}

Network untrained_network(const Tuples& tuples, std::size_t neurons, Rng& rng) {
  Network network(tuples, neurons);
  const HeadLayout layout(neurons);
  // A neuron at 0 has no slope to learn by.
  for (std::size_t input = tuples.first_count_input(); input < tuples.inputs(); ++input) {
    for (std::size_t neuron = 0; neuron < network.width(); ++neuron) {
      network.weight(input, neuron) = byte_of(0.1F * kWeightUnit);
    }
  }
  for (std::size_t neuron = 0; neuron < neurons; ++neuron) {
    for (std::size_t second = 0; second < kSecondNeurons; ++second) {
      const float weight = random_weight(rng, 0.3F);
      for (const Side side : kSides)
        network.head[layout.second_row(side, neuron) + second] = weight;
    }
  }
  for (std::size_t output = 0; output < HeadLayout::kOutputs; ++output) {
    for (std::size_t from = 0; from < layout.activities(); ++from) {
      const float weight = random_weight(rng, output == HeadLayout::kValue ? 0.3F : 0.05F);
      for (const Side side : kSides) network.head[layout.output_row(side, output) + from] = weight;
    }
  }
  return network;
}

Network resized(const Network& network, std::size_t neurons, Rng& rng) {
  Network result = untrained_network(*network.tuples, neurons, rng);
  result.hints = network.hints;
  result.rewards = network.rewards;
  // New neurons need the long steps of a beginner.
  constexpr std::uint8_t kBeginner = 10;
  std::ranges::transform(network.experience, result.experience.begin(),
                         [&](std::uint8_t bits) { return std::min(bits, kBeginner); });
  const std::size_t shared = std::min(neurons, network.neurons);
  for (std::size_t input = 0; input < network.tuples->inputs(); ++input) {
    for (std::size_t neuron = 0; neuron < std::min(result.width(), network.width()); ++neuron) {
      result.weight(input, neuron) = network.weight(input, neuron);
    }
  }
  const HeadLayout from(network.neurons);
  const HeadLayout to(neurons);
  const auto copy = [&](std::size_t source, std::size_t count, std::size_t target) {
    std::copy_n(&network.head[source], count, &result.head[target]);
  };
  for (const Side side : kSides) {
    copy(from.second_row(side, 0), shared * kSecondNeurons, to.second_row(side, 0));
    copy(from.second_row(side, from.first), kSecondNeurons, to.second_row(side, to.first));
    for (std::size_t output = 0; output < HeadLayout::kOutputs; ++output) {
      copy(from.output_row(side, output), shared, to.output_row(side, output));
      copy(from.output_row(side, output) + from.first, kSecondNeurons,
           to.output_row(side, output) + to.first);
    }
    copy(from.output_bias(side, 0), HeadLayout::kOutputs, to.output_bias(side, 0));
  }
  return result;
}

Student::Student(const Network& network, platform::Instructions instructions)
    : layers_(*network.tuples, network.neurons),
      instructions_(instructions),
      seen_(network.experience.size()),
      steps_(seen_.size()),
      head_slopes_(network.head.size()),
      adam_(network.head.size(), {.decay = 0.01F, .limit = kLargestHeadWeight}) {
  layers_.head = network.head;
  for (std::size_t input = 0; input < seen_.size(); ++input) {
    seen_[input] = (std::uint64_t{1} << network.experience[input]) * 3 / 4;
    for (std::size_t neuron = 0; neuron < network.width(); ++neuron) {
      layers_.weight(input, neuron) =
          static_cast<float>(network.weight(input, neuron)) / kWeightUnit;
    }
    for (std::size_t slot = 0; slot < Tuples::kCells; ++slot) {
      layers_.hints[input][slot] = static_cast<float>(network.hints[input][slot]) / kHintUnit;
    }
  }
}

Loss Student::study(std::span<const Example> examples, std::size_t count, float rate, Rng& rng) {
  for (std::size_t input = 0; input < seen_.size(); ++input) {
    steps_[input] =
        rate * kInputStep / std::sqrt(std::sqrt(1 + static_cast<float>(seen_[input]) / 1000));
  }
  const auto symmetries = layers_.tuples->symmetries();
  Loss total;
  for (std::size_t done = 1; done <= count; ++done) {
    const Example example =
        examples[rng.below(examples.size())].turned(symmetries[rng.below(symmetries.size())]);
    judge(layers_, example.planes, judgement_, instructions_);
    platform::with_instructions(instructions_, [&] {
      const Loss loss = backpropagate(layers_, example, judgement_, slopes_, head_slopes_);
      total.value += loss.value / static_cast<double>(count);
      total.policy += loss.policy / static_cast<double>(count);
      step_inputs(example);
    });
    if (done % kBatch == 0) adam_.step(layers_.head, head_slopes_, rate * kHeadStep);
  }
  return total;
}

void Student::step_inputs(const Example& example) {
  constexpr std::size_t kBlock = Layers<float>::kBlock;
  const auto active = std::span(judgement_.active).first(layers_.tuples->active_inputs());
  const std::size_t blocks = layers_.blocks_per_input();
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t index = 0; const Tuples::Group& group : layers_.tuples->groups()) {
      std::array<float, kBlock> slopes;
      for (std::size_t part = 0; part < Tuples::kParts; ++part) {
        const float* const first =
            &slopes_.first[block * kBlock + group.parts[part] * tune::kLanes];
        tune::store_lanes(&slopes[part * tune::kLanes], tune::load_lanes(first));
      }
      for (; index < group.end; ++index) {
        auto& weights = layers_.blocks[active[index] * blocks + block];
        const float step = steps_[active[index]];
        PLYGROUND_INDEPENDENT_STEPS
        for (std::size_t neuron = 0; neuron < kBlock; ++neuron)
          weights[neuron] -= step * slopes[neuron];
      }
    }
  }
  for (const std::size_t input : active) ++seen_[input];
  for_each_cell(example.planes.open, [&](int cell) {
    const float slope = kHintBoost * slopes_.policy[cell];
    for (const auto [tuple, slot] : layers_.tuples->places_of(cell)) {
      layers_.hints[active[tuple]][slot] -= steps_[active[tuple]] * slope;
    }
  });
}

Network Student::rounded() const {
  Network network(*layers_.tuples, layers_.neurons);
  const std::size_t blocks = layers_.blocks_per_input();
  for (std::size_t input = 0; input < seen_.size(); ++input) {
    network.experience[input] = static_cast<std::uint8_t>(std::bit_width(seen_[input]));
    if (seen_[input] == 0 && input < layers_.tuples->first_count_input()) continue;
    platform::with_instructions(instructions_, [&] {
      for (std::size_t block = input * blocks; block < (input + 1) * blocks; ++block) {
        const auto& from = layers_.blocks[block];
        auto& to = network.blocks[block];
        PLYGROUND_INDEPENDENT_STEPS
        for (std::size_t at = 0; at < from.size(); ++at) to[at] = byte_of(from[at] * kWeightUnit);
      }
    });
    for (std::size_t slot = 0; slot < Tuples::kCells; ++slot) {
      network.hints[input][slot] = byte_of(layers_.hints[input][slot] * kHintUnit);
    }
  }
  std::ranges::transform(layers_.head, network.head.begin(),
                         [](float weight) { return std::round(weight * kHeadUnit) / kHeadUnit; });
  return network;
}

}  // namespace ply::zero
