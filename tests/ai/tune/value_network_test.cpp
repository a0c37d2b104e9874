#include "ai/tune/value_network.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "ai/tune/adam.hpp"
#include "ai/tune/floats.hpp"
#include "ai/tune/trainer.hpp"

namespace ply::tune {
namespace {

constexpr std::size_t kTestInputs = 8;

/// With neurons below 0, above 1 and between.
ValueNetwork lively_network(Rng& rng) {
  ValueNetwork network(kTestInputs, 2 * ValueNetwork::kNeuronStep);
  for (float& weight : network.layer) weight = static_cast<float>(rng.unit() - 0.4);
  for (std::size_t view = 0; view < 2; ++view) {
    for (float& weight : network.row(network.output_row(view))) weight = (weight - 0.1F) / 4;
  }
  for (float& weight : network.direct) weight = static_cast<float>(rng.unit() - 0.5);
  return network;
}

int add_view(Family& family, int parent, std::initializer_list<Family::Change> changes) {
  family.changes.insert(family.changes.end(), changes);
  return family.close_view(parent);
}

double loss_of(const ValueNetwork& network, const Family& family) {
  ValueNetwork slopes(network.inputs, network.neurons);
  return Backpropagation().run(network, family, slopes);
}

TEST_CASE("a view given by its changes is worth the same as one given whole") {
  Rng rng(1);
  const ValueNetwork network = lively_network(rng);
  Family stepped;
  const int first = add_view(stepped, Family::kEmptyView, {{0, 1}, {1, 1}});
  stepped.samples = {{.views = {add_view(stepped, first, {{1, -1}, {5, 1}}), first}, .target = 1}};
  Family whole;
  whole.samples = {{.views = {add_view(whole, Family::kEmptyView, {{0, 1}, {5, 1}}),
                              add_view(whole, Family::kEmptyView, {{0, 1}, {1, 1}})},
                    .target = 1}};
  CHECK(loss_of(network, stepped) == doctest::Approx(loss_of(network, whole)));
}

TEST_CASE("the slope for every weight agrees with finite differences") {
  Rng rng(2);
  ValueNetwork network = lively_network(rng);
  Family family;
  const int ours = add_view(family, Family::kEmptyView, {{0, 1}, {1, 1}, {2, 1}});
  const int theirs = add_view(family, Family::kEmptyView, {{3, 1}, {4, 1}, {2, 1}});
  const int child = add_view(family, ours, {{1, -1}, {5, 1}});
  const int sibling = add_view(family, ours, {{6, 1}});
  const int grandchild = add_view(family, child, {{0, -1}, {7, 1}});
  family.samples = {
      {.views = {ours, theirs}, .target = 0.9F},
      {.views = {theirs, child}, .base = 0.5F, .gain_ahead = 0.5F, .gain_behind = 0.25F},
      {.views = {grandchild, sibling}, .gain_ahead = 0.75F, .gain_behind = 0.5F, .target = 1}};

  // Twice, to show that a pass leaves nothing behind for the next.
  ValueNetwork slopes(network.inputs, network.neurons);
  Backpropagation passes;
  passes.run(network, family, slopes);
  passes.run(network, family, slopes);

  int steep = 0;
  int wrong = 0;
  const auto compare = [&](std::vector<float>& weights, const std::vector<float>& doubled) {
    constexpr float kNudge = 1.0F / 512;
    for (std::size_t index = 0; index < weights.size(); ++index) {
      const float weight = weights[index];
      const double here = loss_of(network, family);
      weights[index] = weight + kNudge;
      const double above = (loss_of(network, family) - here) / kNudge;
      weights[index] = weight - kNudge;
      const double below = (here - loss_of(network, family)) / kNudge;
      weights[index] = weight;
      // Where a neuron is clipped within the nudge, the two sides differ and the slope is between.
      const double slope = doubled[index] / 2.0;
      steep += std::abs(slope) > 0.01 ? 1 : 0;
      wrong += std::abs(slope - (above + below) / 2) > 5e-4 + std::abs(above - below) / 2 ? 1 : 0;
    }
  };
  compare(network.layer, slopes.layer);
  compare(network.direct, slopes.direct);
  CHECK(wrong == 0);
  CHECK(steep > 500);
}

TEST_CASE("Adam finds the bottom of a bowl, and keeps within its limit") {
  const std::vector<float> bottom{-3, -0.5F, -0.01F, 0, 0.01F, 0.2F, 0.9F, 3};
  std::vector<float> weights(kLanes);
  std::vector<float> slopes(kLanes);
  Adam adam(kLanes, {.limit = 1});
  for (int left = 500; left > 0; --left) {
    for (std::size_t at = 0; at < kLanes; ++at) slopes[at] += weights[at] - bottom[at];
    adam.step(weights, slopes, 0.05F * static_cast<float>(left) / 500);
  }
  for (std::size_t at = 0; at < kLanes; ++at) {
    CHECK(std::abs(weights[at] - std::clamp(bottom[at], -1.0F, 1.0F)) < 0.002F);
  }
}

TEST_CASE("training learns what no sum of inputs can, repeatably, on any number of threads") {
  const Syllabus exclusive_or{
      4000, [] {
        return [](std::size_t index, Rng& /*rng*/, Family& family) {
          if (index & 1) family.changes.push_back({0, 1});
          if (index & 2) family.changes.push_back({1, 1});
          const float target = family.changes.size() == 1 ? 1 : 0;
          family.samples = {{.views = {family.close_view(Family::kEmptyView),
                                       family.close_view(Family::kEmptyView)},
                             .target = target}};
        };
      }};
  const auto trained = [&](int threads) {
    Rng rng(3);
    ValueNetwork network(kTestInputs, ValueNetwork::kNeuronStep);
    network.randomise(rng);
    train(network, exclusive_or,
          {.epochs = 2, .families_per_step = 32, .first_step = 0.02F, .threads = threads});
    return network;
  };
  CHECK(mean_loss(trained(1), exclusive_or) < 0.05);
  CHECK(mean_loss(trained(3), exclusive_or) < 0.05);
  CHECK(trained(3).layer == trained(3).layer);
}

}  // namespace
}  // namespace ply::tune
