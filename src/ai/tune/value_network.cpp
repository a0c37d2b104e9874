#include "ai/tune/value_network.hpp"

#include <algorithm>
#include <cmath>

#include "ai/tune/floats.hpp"

namespace ply::tune {
namespace {

std::span<const Family::Change> changes_of(const Family& family, std::size_t view) {
  const std::size_t first = view == 0 ? 0 : family.views[view - 1].changes_end;
  return std::span(family.changes).subspan(first, family.views[view].changes_end - first);
}

/// So many lanes' worth of a row stay in registers while all of a view's changes are applied.
constexpr std::size_t kHeld = ValueNetwork::kNeuronStep / kLanes;

void add_held(float* row, const Lanes* held, float sign) {
  PLYGROUND_INDEPENDENT_STEPS
  for (std::size_t part = 0; part < kHeld; ++part) {
    store_lanes(row + part * kLanes, load_lanes(row + part * kLanes) + sign * held[part]);
  }
}

}  // namespace

ValueNetwork::ValueNetwork(std::size_t input_count, std::size_t neuron_count)
    : inputs(input_count),
      neurons(neuron_count),
      layer((inputs + 3) * neurons),
      direct(inputs + kLanes) {}

void ValueNetwork::randomise(Rng& rng) {
  for (float& weight : layer) weight = static_cast<float>(0.1 * rng.unit() - 0.05);
  // A neuron below 0 has no slope to learn by.
  std::ranges::fill(row(bias_row()), 0.1F);
}

double Backpropagation::run(const ValueNetwork& network, const Family& family,
                            ValueNetwork& slopes) {
  const std::size_t views = family.views.size();
  sums_.resize(std::max(sums_.size(), views * network.neurons));
  // The backward pass leaves these at 0.
  sum_slopes_.resize(sums_.size());
  direct_.assign(views, 0);
  direct_slopes_.assign(views, 0);
  return platform::with_instructions(platform::best_instructions(), [&] {
    forward(network, family);
    double loss = 0;
    for (const Family::Sample& sample : family.samples) loss += judge(network, sample, slopes);
    backward(family, slopes);
    return loss;
  });
}

void Backpropagation::forward(const ValueNetwork& network, const Family& family) {
  const std::size_t neurons = network.neurons;
  const float* const layer = network.layer.data();
  for (std::size_t view = 0; view < family.views.size(); ++view) {
    const int parent = family.views[view].parent;
    const bool fresh = parent == Family::kEmptyView;
    const float* const before =
        fresh ? network.row(network.bias_row()).data() : &sums_[parent * neurons];
    float* const sums = &sums_[view * neurons];
    const auto changes = changes_of(family, view);
    for (std::size_t at = 0; at < neurons; at += kHeld * kLanes) {
      Lanes held[kHeld];  // NOLINT(*-avoid-c-arrays): a template would drop the vector attribute
      PLYGROUND_INDEPENDENT_STEPS
      for (std::size_t part = 0; part < kHeld; ++part)
        held[part] = load_lanes(before + at + part * kLanes);
      for (const auto [input, sign] : changes) {
        const float* const row = layer + input * neurons + at;
        PLYGROUND_INDEPENDENT_STEPS
        for (std::size_t part = 0; part < kHeld; ++part)
          held[part] += sign * load_lanes(row + part * kLanes);
      }
      PLYGROUND_INDEPENDENT_STEPS
      for (std::size_t part = 0; part < kHeld; ++part)
        store_lanes(sums + at + part * kLanes, held[part]);
    }
    direct_[view] = fresh ? 0 : direct_[parent];
    for (const auto [input, sign] : changes) direct_[view] += sign * network.direct[input];
  }
}

double Backpropagation::judge(const ValueNetwork& network, const Family::Sample& sample,
                              ValueNetwork& slopes) {
  const std::size_t neurons = network.neurons;
  const auto [ours, theirs] = sample.views;
  const float* const our_sums = &sums_[ours * neurons];
  const float* const their_sums = &sums_[theirs * neurons];
  const float* const outputs = network.row(network.output_row(0)).data();
  Lanes our_total{};
  Lanes their_total{};
  for (std::size_t at = 0; at < neurons; at += kLanes) {
    const Lanes our = clamped(load_lanes(our_sums + at), 0, 1);
    const Lanes their = clamped(load_lanes(their_sums + at), 0, 1);
    our_total += our * our * load_lanes(outputs + at);
    their_total += their * their * load_lanes(outputs + neurons + at);
  }
  const float output = sum_of(our_total + their_total) + direct_[ours] - direct_[theirs] +
                       network.direct[network.tempo_index()];
  const float gain = output > 0 ? sample.gain_ahead : sample.gain_behind;
  const float odds = sample.base + gain * output;
  // These forms cannot overflow.
  const float small = std::exp(-std::abs(odds));
  const float slope = gain * ((odds > 0 ? 1 : small) / (1 + small) - sample.target);

  direct_slopes_[ours] += slope;
  direct_slopes_[theirs] -= slope;
  slopes.direct[slopes.tempo_index()] += slope;
  for (std::size_t side = 0; side < 2; ++side) {
    const float* const sums = side == 0 ? our_sums : their_sums;
    const float* const weights = outputs + side * neurons;
    float* const weight_slopes = slopes.row(slopes.output_row(side)).data();
    float* const sum_slopes = &sum_slopes_[sample.views[side] * neurons];
    for (std::size_t at = 0; at < neurons; at += kLanes) {
      const Lanes active = clamped(load_lanes(sums + at), 0, 1);
      const Lanes scaled = slope * active;
      store_lanes(weight_slopes + at, load_lanes(weight_slopes + at) + scaled * active);
      const Lanes through = (scaled + scaled) * load_lanes(weights + at);
      store_lanes(sum_slopes + at, load_lanes(sum_slopes + at) + (active < 1 ? through : Lanes{}));
    }
  }
  return std::max(odds, 0.0F) - odds * sample.target + std::log(1 + small);
}

/// A view's slopes pass to its changes and to its parent, so children go first.
void Backpropagation::backward(const Family& family, ValueNetwork& slopes) {
  const std::size_t neurons = slopes.neurons;
  float* const layer = slopes.layer.data();
  for (std::size_t view = family.views.size(); view-- > 0;) {
    const int parent = family.views[view].parent;
    const bool fresh = parent == Family::kEmptyView;
    float* const before =
        fresh ? slopes.row(slopes.bias_row()).data() : &sum_slopes_[parent * neurons];
    float* const own = &sum_slopes_[view * neurons];
    const auto changes = changes_of(family, view);
    for (std::size_t at = 0; at < neurons; at += kHeld * kLanes) {
      Lanes held[kHeld];  // NOLINT(*-avoid-c-arrays)
      PLYGROUND_INDEPENDENT_STEPS
      for (std::size_t part = 0; part < kHeld; ++part) {
        held[part] = load_lanes(own + at + part * kLanes);
        store_lanes(own + at + part * kLanes, Lanes{});
      }
      add_held(before + at, held, 1);
      for (const auto [input, sign] : changes) add_held(layer + input * neurons + at, held, sign);
    }
    if (!fresh) direct_slopes_[parent] += direct_slopes_[view];
    for (const auto [input, sign] : changes) slopes.direct[input] += sign * direct_slopes_[view];
  }
}

}  // namespace ply::tune
