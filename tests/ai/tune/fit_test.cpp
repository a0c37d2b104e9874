#include "ai/tune/fit.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "core/rng.hpp"

namespace ply::tune {
namespace {

constexpr std::array<Weight, 2> kTruth{{{80, 140}, {-30, 20}}};

/// Wins and losses drawn at the odds that the true weights give.
Examples drawn_examples(int count) {
  Rng rng(1);
  Examples examples;
  for (int drawn = 0; drawn < count; ++drawn) {
    const auto any_count = [&] { return static_cast<std::int16_t>(rng.below(5) - 2); };
    const std::array<Feature, 2> features{{{0, any_count()}, {1, any_count()}}};
    const auto early = static_cast<float>(rng.unit());
    Example example{features, {early, 1 - early}};
    example.target = rng.unit() < expected_score(evaluate(example, kTruth), 100) ? 1 : 0;
    examples.add(example);
  }
  return examples;
}

TEST_CASE("the fitter recovers the weights behind the results") {
  const Examples examples = drawn_examples(40'000);
  const Prior prior{.weights = std::vector<Weight>(2)};
  const std::vector<Weight> weights = fit(examples, prior, {});
  for (std::size_t index = 0; index < kTruth.size(); ++index) {
    CHECK(std::abs(weights[index].early - kTruth[index].early) < 6);
    CHECK(std::abs(weights[index].late - kTruth[index].late) < 6);
  }
  CHECK(mean_loss(examples, prior.weights, 100) == doctest::Approx(std::log(2)));
  CHECK(mean_loss(examples, weights, 100) < 0.55);
}

TEST_CASE("a weight without examples follows the one it is tied to, or else stays") {
  const Prior prior{
      .weights = {{}, {}, {10, 10}, {7, -7}}, .ties = {{0, 2}}, .pull = 1e-5, .smoothing = 1e-2};
  const std::vector<Weight> weights = fit(drawn_examples(10'000), prior, {});
  CHECK(std::abs(weights[2].late - (weights[0].late + 10)) < 2);
  CHECK(weights[3].early == 7);
  CHECK(weights[3].late == -7);
}

TEST_CASE("a strong prior outweighs a few examples, and stands alone without any") {
  const Prior prior{.weights = {{5, 5}, {}}, .pull = 1};
  CHECK(std::abs(fit(drawn_examples(100), prior, {})[0].late - 5) < 1);
  CHECK(fit({}, prior, {})[0].late == 5);
}

}  // namespace
}  // namespace ply::tune
