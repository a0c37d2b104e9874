#include "ai/zero/trainer.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace ply::zero {
namespace {

/// The share of a round's work that the teaching takes is about one over this.
constexpr std::size_t kThreadsPerTeacher = 3;
constexpr std::size_t kMostSurplus = 64;
/// How often each example is learnt from, on average.
constexpr std::size_t kUses = 3;
constexpr std::size_t kMostExamples = 400'000;

}  // namespace

Trainer::Trainer(const Rules& rules, std::shared_ptr<const Network> network, std::int64_t games,
                 std::uint64_t seed, int threads)
    : rules_(&rules),
      network_(std::move(network)),
      student_(*network_),
      games_(games),
      seed_(seed),
      rng_(derive_seed(~seed, games)),
      helpers_(threads - 1) {}

/// The first rounds are short, since a beginner's games are soon out of date.
std::size_t Trainer::round_size(const TrainingOptions& options) const {
  constexpr std::int64_t kSimulationsPerRound = 400'000;
  constexpr int kFewestCounted = 16;  // every move gets a simulation, whatever the options say
  const std::int64_t most = kSimulationsPerRound /
                            std::max(options.self_play.simulations, kFewestCounted) /
                            rules_->tuples().cells();
  return static_cast<std::size_t>(std::max<std::int64_t>(std::min(16 + games_ / 16, most), 1));
}

Trainer::Round Trainer::play_round(const TrainingOptions& options, std::int64_t most_games,
                                   const std::stop_token& stop) {
  adopt(options);
  // More threads than the teacher can keep up with give it a wider choice of games.
  const std::size_t surplus = std::min(1 + helpers_.size() / kThreadsPerTeacher, kMostSurplus);
  const auto count =
      static_cast<std::size_t>(std::min<std::uint64_t>(round_size(options) * surplus, most_games));
  const auto games = std::make_shared<std::vector<std::vector<Example>>>(count);
  const auto next = std::make_shared<std::atomic<std::size_t>>(0);
  const auto play = [this, games, next, network = network_, options, stop, first = games_] {
    for (std::size_t index = 0; !stop.stop_requested() && (index = (*next)++) < games->size();) {
      (*games)[index] =
          rules_->play_itself(*network, options.self_play, derive_seed(seed_, first + index));
    }
  };
  std::vector<std::future<void>> helping;
  helping.reserve(helpers_.size());
  for (JobQueue& helper : helpers_) helping.push_back(helper.add(play));

  Round round;
  if (unstudied_ > 0) round.loss = teach(options, kUses * std::exchange(unstudied_, 0) / surplus);
  play();
  for (std::future<void>& help : helping) help.get();

  games->resize(std::min(count, next->load()));
  for (const std::vector<Example>& game : *games) remember(game);
  round.games = std::ssize(*games);
  games_ += round.games;
  return round;
}

void Trainer::adopt(const TrainingOptions& options) {
  const bool same_size = options.neurons == network_->neurons;
  if (same_size && options.rewards == network_->rewards) return;
  Network changed = same_size ? *network_ : resized(*network_, options.neurons, rng_);
  if (!same_size) student_ = Student(changed);
  changed.rewards = options.rewards;
  network_ = std::make_shared<const Network>(std::move(changed));
}

/// As the games add up, it looks further back among them and takes shorter steps.
Loss Trainer::teach(const TrainingOptions& options, std::size_t examples) {
  const auto window =
      static_cast<std::size_t>(std::min<std::uint64_t>(examples_.size(), 2000 + 2 * games_));
  const double rate = options.learning_rate / std::sqrt(1 + static_cast<double>(games_) / 30'000);
  const Loss loss =
      student_.study(std::span(examples_).last(window), examples, static_cast<float>(rate), rng_);
  Network taught = student_.rounded();
  taught.rewards = options.rewards;
  network_ = std::make_shared<const Network>(std::move(taught));
  return loss;
}

void Trainer::remember(const std::vector<Example>& game) {
  if (examples_.size() > kMostExamples + kMostExamples / 4) {
    examples_.erase(examples_.begin(), examples_.end() - kMostExamples);
  }
  examples_.insert(examples_.end(), game.begin(), game.end());
  unstudied_ += game.size();
}

}  // namespace ply::zero
