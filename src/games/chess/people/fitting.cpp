#include "games/chess/people/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ai/tune/adam.hpp"
#include "ai/tune/floats.hpp"
#include "core/rng.hpp"

namespace ply::chess::people {
namespace {

constexpr int kHabitEpochs = 16;
constexpr std::size_t kDilemmasInBatch = 64;
constexpr float kFirstHabitStep = 0.006F;
constexpr float kHabitDecay = 0.35F;
constexpr float kLargestHabitWeight = 15;
/// Each dilemma is learnt without one neuron in this many, which curbs learning by heart.
constexpr std::size_t kNeuronsForOneDropped = 8;
/// One dilemma in this many is learnt without the last move, as a set-up position has none.
constexpr std::size_t kDilemmasForOneWithoutPast = 4;

constexpr std::size_t kNeurons = Taste::kNeurons;

/// Turns logarithms of odds into chances.
void soften(std::span<float> appeals) {
  const float most = std::ranges::max(appeals);
  float total = 0;
  for (float& appeal : appeals) total += appeal = std::exp(appeal - most);
  for (float& appeal : appeals) appeal /= total;
}

/// A Taste in floating point, and its descent.
class TasteLearner {
 public:
  TasteLearner(Care care, std::uint64_t seed)
      : seen_(features_seen(care)),
        rng_(seed),
        weights_((seen_ + 1) * kNeurons),
        slopes_(weights_.size()),
        adam_(weights_.size(), {.decay = kHabitDecay, .limit = kLargestHabitWeight}) {
    for (float& weight : weights_) weight = static_cast<float>(rng_.unit() - 0.5) / 10;
    for (std::size_t neuron = 0; neuron < kNeurons; ++neuron) {
      row(weights_, seen_)[neuron] = neuron % 2 == 0 ? 0.4F : -0.4F;
    }
  }

  void learn(const Dilemma& dilemma) {
    first_ = rng_.below(kDilemmasForOneWithoutPast) == 0 ? kFirstPlainFeature : 0;
    for (std::size_t neuron = 0; neuron < kNeurons; ++neuron) {
      const float kept = rng_.below(kNeuronsForOneDropped) == 0
                             ? 0
                             : kNeuronsForOneDropped / (kNeuronsForOneDropped - 1.0F);
      shares_[neuron] = neuron < Taste::kLinearNeurons ? 1 : kept;
    }
    neurons_.resize(dilemma.moves.size());
    chances_.resize(dilemma.moves.size());
    platform::with_instructions(platform::best_instructions(), [&] {
      for (std::size_t at = 0; at < dilemma.moves.size(); ++at) {
        chances_[at] = appeal(dilemma.moves[at], neurons_[at]);
      }
      soften(chances_);
      chances_[dilemma.played] -= 1;
      for (std::size_t at = 0; at < dilemma.moves.size(); ++at) {
        add_slopes(dilemma.moves[at], neurons_[at], chances_[at]);
      }
    });
  }

  void step(float size) { adam_.step(weights_, slopes_, size); }

  Taste rounded() {
    Taste taste{std::vector<Taste::Row>(seen_)};
    for (std::size_t index = 0; index <= seen_; ++index) {
      std::ranges::transform(
          row(weights_, index), (index < seen_ ? taste.rows[index] : taste.outputs).begin(),
          [](float weight) {
            return static_cast<std::int16_t>(std::lround(weight * Taste::kWeightOfOne));
          });
    }
    return taste;
  }

 private:
  using Neurons = std::array<float, kNeurons>;

  /// The outputs' weights follow those of the last feature.
  static std::span<float, kNeurons> row(std::vector<float>& all, std::size_t index) {
    return std::span<float, kNeurons>(&all[index * kNeurons], kNeurons);
  }

  void for_each_seen(const MoveFeatures& features, auto visit) const {
    for (const MoveFeature feature : features) {
      if (feature.index >= seen_) break;
      if (feature.index >= first_) {
        visit(feature.index, static_cast<float>(feature.amount) / kWholeAmount);
      }
    }
  }

  float appeal(const MoveFeatures& features, Neurons& neurons) {
    Neurons sums{};
    for_each_seen(features, [&](std::size_t index, float amount) {
      tune::add_row(sums, row(weights_, index).data(), amount);
    });
    float total = 0;
    for (std::size_t neuron = 0; neuron < kNeurons; ++neuron) {
      const float sum = sums[neuron];
      neurons[neuron] =
          shares_[neuron] * (neuron < Taste::kLinearNeurons ? sum : std::max(sum, 0.0F));
      total += neurons[neuron] * row(weights_, seen_)[neuron];
    }
    return total;
  }

  void add_slopes(const MoveFeatures& features, const Neurons& neurons, float error) {
    tune::add_row(row(slopes_, seen_), neurons.data(), error);
    Neurons errors{};
    for (std::size_t neuron = 0; neuron < kNeurons; ++neuron) {
      const float slope = error * shares_[neuron] * row(weights_, seen_)[neuron];
      errors[neuron] = neurons[neuron] == 0 ? 0 : slope;
    }
    for_each_seen(features, [&](std::size_t index, float amount) {
      tune::add_row(row(slopes_, index), errors.data(), amount);
    });
  }

  std::size_t seen_;
  Rng rng_;
  std::vector<float> weights_;
  std::vector<float> slopes_;
  tune::Adam adam_;

  // Of the dilemma being learnt.
  std::size_t first_ = 0;
  Neurons shares_{};
  std::vector<Neurons> neurons_;
  std::vector<float> chances_;
};

}  // namespace

void add_dilemmas(std::span<const RatedGame> games, const Run& run,
                  std::vector<Dilemma>& dilemmas) {
  for (std::size_t done = 0; run.goes_on(done, games.size()); ++done) {
    FirstLook look;
    for (const RatedMove& rated : games[done]) {
      const std::vector<Impression> impressions = look.at(rated.position);
      if (impressions.size() < 2) continue;
      const auto played = std::ranges::find(impressions, rated.move, &Impression::move);
      dilemmas.push_back({features_of(rated.position, impressions, rated.rating),
                          static_cast<std::size_t>(played - impressions.begin())});
    }
  }
}

Habits fit_habits(std::span<const Dilemma> dilemmas, const Run& run) {
  TasteLearner hasty(Care::Hasty, derive_seed(run.seed, 0));
  TasteLearner careful(Care::Careful, derive_seed(run.seed, 1));
  Rng rng(run.seed);
  std::vector<std::size_t> order(dilemmas.size());
  std::iota(order.begin(), order.end(), 0);

  const std::size_t lessons = kHabitEpochs * dilemmas.size();
  for (std::size_t done = 0; run.goes_on(done, lessons); ++done) {
    if (done % dilemmas.size() == 0) rng.shuffle(order);
    const Dilemma& dilemma = dilemmas[order[done % dilemmas.size()]];
    hasty.learn(dilemma);
    careful.learn(dilemma);
    if ((done + 1) % kDilemmasInBatch != 0) continue;

    const double share = static_cast<double>(done) / static_cast<double>(lessons);
    const auto size = static_cast<float>(kFirstHabitStep * (1 - share));
    hasty.step(size);
    careful.step(size);
  }
  return {hasty.rounded(), careful.rounded()};
}

}  // namespace ply::chess::people
