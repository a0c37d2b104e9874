#include "ai/tune/trainer.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "ai/tune/adam.hpp"
#include "core/job_queue.hpp"

namespace ply::tune {
namespace {

/// One thread's part of each step.
struct Learner {
  Learner(const ValueNetwork& network, const Syllabus& syllabus, std::uint64_t seed)
      : slopes(network.inputs, network.neurons), make(syllabus.new_maker()), rng(seed) {}

  void study(const ValueNetwork& network, std::span<const std::uint32_t> indices) {
    loss = 0;
    samples = 0;
    for (const std::uint32_t index : indices) {
      family.clear();
      make(index, rng, family);
      loss += passes.run(network, family, slopes);
      samples += family.samples.size();
    }
  }

  void take_from(Learner& other) {
    platform::with_instructions(platform::best_instructions(), [&] {
      add_row(slopes.layer, other.slopes.layer.data());
      add_row(slopes.direct, other.slopes.direct.data());
    });
    std::ranges::fill(other.slopes.layer, 0.0F);
    std::ranges::fill(other.slopes.direct, 0.0F);
    loss += other.loss;
    samples += other.samples;
  }

  double mean_loss() const { return loss / static_cast<double>(std::max<std::size_t>(samples, 1)); }

  ValueNetwork slopes;
  Syllabus::Maker make;
  Rng rng;
  Family family;
  Backpropagation passes;
  double loss = 0;
  std::size_t samples = 0;
  JobQueue thread;  // last, so that its jobs end before the rest is destroyed
};

std::vector<std::uint32_t> all_indices(const Syllabus& syllabus) {
  std::vector<std::uint32_t> indices(syllabus.families);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// Leaves the sums with the first learner, which works on the calling thread.
void study_together(std::deque<Learner>& learners, const ValueNetwork& network,
                    std::span<const std::uint32_t> batch) {
  const auto study = [&learners, &network, batch](std::size_t part) {
    const std::size_t first = batch.size() * part / learners.size();
    const std::size_t end = batch.size() * (part + 1) / learners.size();
    learners[part].study(network, batch.subspan(first, end - first));
  };
  std::vector<std::future<void>> parts;
  for (std::size_t part = 1; part < learners.size(); ++part) {
    parts.push_back(learners[part].thread.add([study, part] { study(part); }));
  }
  study(0);
  for (std::size_t part = 1; part < learners.size(); ++part) {
    parts[part - 1].get();
    learners.front().take_from(learners[part]);
  }
}

}  // namespace

void train(ValueNetwork& network, const Syllabus& syllabus, const TrainOptions& options) {
  std::vector<std::uint32_t> order = all_indices(syllabus);
  const auto total = static_cast<double>(order.size());
  Rng rng(options.seed);
  std::deque<Learner> learners;
  for (int thread = 0; thread < options.threads; ++thread) {
    learners.emplace_back(network, syllabus, rng.next());
  }
  Learner& leader = learners.front();
  Adam layer(network.layer.size(), {.decay = options.decay, .limit = options.limit});
  Adam direct(network.direct.size(), {});

  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    rng.shuffle(order);
    for (std::size_t first = 0; first < order.size(); first += options.families_per_step) {
      if (options.stop.stop_requested()) return;
      const std::size_t count = std::min(options.families_per_step, order.size() - first);
      study_together(learners, network, std::span(order).subspan(first, count));
      const double done = (epoch + static_cast<double>(first) / total) / options.epochs;
      // The first steps are short, while Adam learns the sizes of the slopes.
      const auto size =
          static_cast<float>(options.first_step * std::min(0.1 + 100 * done, 1 - done));
      layer.step(network.layer, leader.slopes.layer, size);
      direct.step(network.direct, leader.slopes.direct, size);
      if (options.on_progress) options.on_progress(done, leader.mean_loss());
    }
  }
}

double mean_loss(const ValueNetwork& network, const Syllabus& syllabus) {
  Learner learner(network, syllabus, 0);
  learner.study(network, all_indices(syllabus));
  return learner.mean_loss();
}

}  // namespace ply::tune
