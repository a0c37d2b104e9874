#include "games/othello/tune/fitting.hpp"

#include <algorithm>
#include <cmath>

namespace ply::othello::tune {
namespace {

using engine::kPatternCount;

std::array<int, kPatternCount + 2> parameters_of(Discs discs, const int* of_weight) {
  const engine::Fillings fillings(discs);
  const int empties = count(discs.empty());
  std::array<int, kPatternCount + 2> used{};
  for (int i = 0; i < kPatternCount; ++i)
    used[i] = of_weight[engine::kLayout.offsets[i] + fillings[i]];
  used[kPatternCount] =
      of_weight[engine::mobility_index(true, count(legal_squares(discs)), empties)];
  used.back() =
      of_weight[engine::mobility_index(false, count(legal_squares(discs.passed())), empties)];
  return used;
}

/// For each parameter of a pattern, that of the same filling with the colours exchanged.
std::vector<int> opposite_parameters() {
  const engine::Parameters& all = engine::parameters();
  std::vector<int> opposites(all.count);
  for (int pattern = 0; pattern < kPatternCount; ++pattern) {
    const int* of_filling = &all.of_weight[engine::kLayout.offsets[pattern]];
    const int largest = engine::kLayout.largest[pattern];
    for (int filling = 0; filling <= largest; ++filling) {
      opposites[of_filling[filling]] = of_filling[largest - filling];
    }
  }
  return opposites;
}

}  // namespace

WeightCurves::WeightCurves() : curves_(engine::parameters().count) {}

WeightCurves::Curve WeightCurves::bumps_at(double empties) {
  constexpr double kSpacing = 9;
  Curve bumps{};
  bumps[0] = 0.7f;  // the same throughout the game
  for (std::size_t i = 1; i < bumps.size(); ++i) {
    const double distance = (empties - kSpacing * static_cast<double>(i - 1)) / (2 * kSpacing);
    const double height = std::max(0.0, 1 - distance * distance);
    bumps[i] = static_cast<float>(0.6 * height * height);
  }
  return bumps;
}

void WeightCurves::learn(std::span<const Lesson> lessons, float first_rate, float last_rate) {
  using Floats [[gnu::vector_size(sizeof(Curve))]] = float;
  constexpr float kLargestError = 16;
  // What is good for one side is nearly as good for the other, so a lesson teaches both.
  constexpr float kShareForOpposite = 0.75f;
  const std::vector<int> opposites = opposite_parameters();
  std::array<Curve, kSquareCount + 1> bumps{};
  for (int empties = 0; empties <= kSquareCount; ++empties) bumps[empties] = bumps_at(empties);
  const int* of_weight = engine::parameters().of_weight.data();
  const float slope = (last_rate - first_rate) / static_cast<float>(lessons.size());

  platform::with_instructions(platform::best_instructions(), [&] {
    for (std::size_t i = 0; i < lessons.size(); ++i) {
      const auto used = parameters_of(lessons[i].discs, of_weight);
      const auto here = std::bit_cast<Floats>(bumps[count(lessons[i].discs.empty())]);
      Floats sum{};
      for (const int parameter : used) sum += std::bit_cast<Floats>(curves_[parameter]);
      sum *= here;
      float error = lessons[i].margin;
      for (std::size_t bump = 0; bump < Curve().size(); ++bump) error -= sum[bump];
      const float rate = first_rate + slope * static_cast<float>(i);
      const Floats step = here * (rate * std::clamp(error, -kLargestError, kLargestError));
      const auto add = [&](int parameter, float share) {
        curves_[parameter] =
            std::bit_cast<Curve>(std::bit_cast<Floats>(curves_[parameter]) + share * step);
      };
      for (const int parameter : used) add(parameter, 1);
      for (const int parameter : std::span(used).first(kPatternCount))
        add(opposites[parameter], -kShareForOpposite);
    }
  });
}

std::vector<std::int8_t> WeightCurves::rounded() const {
  std::vector<std::int8_t> values;
  for (int phase = 0; phase < engine::kPhases; ++phase) {
    const Curve bumps = bumps_at(engine::kPliesInPhase * (phase + 0.5) - 0.5);
    for (const Curve& curve : curves_) {
      float discs = 0;
      for (std::size_t i = 0; i < curve.size(); ++i) discs += curve[i] * bumps[i];
      values.push_back(
          static_cast<std::int8_t>(std::clamp(std::lround(discs * engine::kDisc), -127L, 127L)));
    }
  }
  return values;
}

double error_of(const engine::Weights& weights, std::span<const Lesson> lessons) {
  double sum = 0;
  for (const Lesson& lesson : lessons) {
    const double error =
        static_cast<double>(weights.estimate(lesson.discs)) / engine::kDisc - lesson.margin;
    sum += error * error;
  }
  return lessons.empty() ? 0 : std::sqrt(sum / static_cast<double>(lessons.size()));
}

}  // namespace ply::othello::tune
