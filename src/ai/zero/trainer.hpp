#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "ai/zero/rules.hpp"
#include "core/job_queue.hpp"

namespace ply::zero {

struct TrainingOptions {
  SelfPlayOptions self_play;
  Rewards rewards;
  std::size_t neurons = 0;
  /// 1 for the usual steps.
  double learning_rate = 1;
};

/// AlphaZero's loop, in rounds. While one thread teaches the network the latest games, the others
/// play the next with the network as it was, so the order in which they finish changes nothing.
class Trainer {
 public:
  struct Round {
    std::int64_t games = 0;
    /// None while there was nothing to learn from.
    std::optional<Loss> loss;
  };

  /// `rules` must outlive it. `games` is how many `network` has played so far.
  Trainer(const Rules& rules, std::shared_ptr<const Network> network, std::int64_t games,
          std::uint64_t seed, int threads);

  /// Takes about a tenth of a second with the usual options. With no games, it only learns from
  /// those of the round before. A stop ends it early.
  Round play_round(const TrainingOptions& options, std::int64_t most_games,
                   const std::stop_token& stop = {});

  const std::shared_ptr<const Network>& network() const { return network_; }

 private:
  std::size_t round_size(const TrainingOptions& options) const;
  void adopt(const TrainingOptions& options);
  Loss teach(const TrainingOptions& options, std::size_t examples);
  void remember(const std::vector<Example>& game);

  const Rules* rules_;
  std::shared_ptr<const Network> network_;
  Student student_;
  std::int64_t games_;
  std::uint64_t seed_;
  Rng rng_;
  std::vector<Example> examples_;  // the latest, oldest first
  std::size_t unstudied_ = 0;
  std::deque<JobQueue> helpers_;  // last, so that their jobs end before the rest is destroyed
};

}  // namespace ply::zero
