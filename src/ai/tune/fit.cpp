#include "ai/tune/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/rng.hpp"

namespace ply::tune {
namespace {

constexpr std::size_t kLargestBatch = 4096;
constexpr std::size_t kFewestBatches = 32;
/// The first steps, as a share of the scale. They shrink to nothing by the last.
constexpr double kFirstStep = 0.015;

/// Adam: each value steps by its recent mean slope over the slope's recent size, so that rare
/// features learn as fast as common ones.
class Momentum {
 public:
  double direction(double slope) {
    mean_ += (slope - mean_) * 0.1;
    square_ += (slope * slope - square_) * 0.01;
    return mean_ / (std::sqrt(square_) + 1e-12);
  }

 private:
  double mean_ = 0;
  double square_ = 0;
};

void add_scaled(Weight& sum, const Weight& part, double factor) {
  sum.early += part.early * factor;
  sum.late += part.late * factor;
}

class Descent {
 public:
  Descent(const Prior& prior, double scale)
      : prior_(&prior),
        scale_(scale),
        weights_(prior.weights),
        slopes_(weights_.size()),
        momenta_(2 * weights_.size()) {}

  void add_example(const Example& example) {
    const double error = expected_score(evaluate(example, weights_), scale_) - example.target;
    const Weight slope{error * example.taper.early / scale_, error * example.taper.late / scale_};
    for (const Feature feature : example.features) {
      add_scaled(slopes_[feature.index], slope, feature.count);
    }
  }

  /// `share` is the part of all examples that this step has seen.
  void add_prior(double share) {
    for (std::size_t index = 0; index < weights_.size(); ++index) {
      add_scaled(slopes_[index], moved(index), share * prior_->pull);
    }
    for (const Tie tie : prior_->ties) {
      Weight gap = moved(tie.first);
      add_scaled(gap, moved(tie.second), -1);
      add_scaled(slopes_[tie.first], gap, share * prior_->smoothing);
      add_scaled(slopes_[tie.second], gap, -share * prior_->smoothing);
    }
  }

  void step(double size) {
    for (std::size_t index = 0; index < weights_.size(); ++index) {
      weights_[index].early -= size * momenta_[2 * index].direction(slopes_[index].early);
      weights_[index].late -= size * momenta_[2 * index + 1].direction(slopes_[index].late);
      slopes_[index] = {};
    }
  }

  const std::vector<Weight>& weights() const { return weights_; }

 private:
  Weight moved(std::size_t index) const {
    Weight change = weights_[index];
    add_scaled(change, prior_->weights[index], -1);
    return change;
  }

  const Prior* prior_;
  double scale_;
  std::vector<Weight> weights_;
  std::vector<Weight> slopes_;
  std::vector<Momentum> momenta_;
};

}  // namespace

double expected_score(double points, double scale) { return 1 / (1 + std::exp(-points / scale)); }

double evaluate(const Example& example, std::span<const Weight> weights) {
  Weight sum;
  for (const Feature feature : example.features) {
    add_scaled(sum, weights[feature.index], feature.count);
  }
  return sum.early * example.taper.early + sum.late * example.taper.late;
}

double mean_loss(const Examples& examples, std::span<const Weight> weights, double scale) {
  double mean = 0;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    const Example example = examples[index];
    const double odds = evaluate(example, weights) / scale;
    // The cross-entropy, in a form that cannot overflow.
    const double loss =
        std::max(odds, 0.0) - odds * example.target + std::log1p(std::exp(-std::abs(odds)));
    mean += loss / static_cast<double>(examples.size());
  }
  return mean;
}

std::vector<Weight> fit(const Examples& examples, const Prior& prior, const FitOptions& options) {
  std::vector<std::size_t> order(examples.size());
  std::iota(order.begin(), order.end(), 0);
  const auto total = static_cast<double>(order.size());
  const std::size_t batch =
      std::clamp<std::size_t>(order.size() / kFewestBatches, 1, kLargestBatch);

  Descent descent(prior, options.scale);
  Rng rng(options.seed);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    rng.shuffle(order);
    for (std::size_t first = 0; first + batch <= order.size(); first += batch) {
      for (const std::size_t index : std::span(order).subspan(first, batch)) {
        descent.add_example(examples[index]);
      }
      descent.add_prior(static_cast<double>(batch) / total);
      const double left = 1 - (epoch + static_cast<double>(first) / total) / options.epochs;
      descent.step(kFirstStep * options.scale * left * left);
    }
    if (options.on_progress) options.on_progress((epoch + 1.0) / options.epochs);
    if (options.stop.stop_requested()) break;
  }
  return descent.weights();
}

}  // namespace ply::tune
