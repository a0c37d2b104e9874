#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "ai/zero/network_evaluator.hpp"
#include "ai/zero/rules.hpp"

namespace ply::zero {

/// One game of a network against itself. Each search is short, so what it teaches comes from the
/// moves' mean results, which say more than their few visits would.
template <Encoding E>
class SelfPlay {
 public:
  SelfPlay(const Network& network, const SelfPlayOptions& options, std::uint64_t seed)
      : options_(options),
        evaluator_(network, options.exploration, true),
        memory_(options.simulations + State::kMaxMoves),
        rng_(seed) {
    play_opening(network.tuples->cells());
  }

  std::vector<Example> play() && {
    while (!state_.outcome()) play_move();
    look_back();
    return std::move(examples_);
  }

 private:
  using State = E::State;
  using Tree = MonteCarloTree<NetworkEvaluator<E>>;

  /// A move that does better by this much is e times as likely in the improved policy.
  static constexpr double kNoticeableGain = 1.0 / 30;
  static constexpr double kLambda = 0.65;

  /// Random moves, mostly few, so that it also learns to play on from poor ones.
  void play_opening(int cells) {
    const double luck = rng_.unit();
    for (auto plies = static_cast<int>(luck * luck * options_.randomness * cells); plies > 0;
         --plies) {
      const State next = after(state_, rng_.pick(state_.moves()));
      if (!next.outcome()) state_ = next;
    }
  }

  void play_move() {
    Tree tree(state_, evaluator_, memory_);
    while (tree.root().untried > 0 || std::cmp_less(tree.root().visits, options_.simulations)) {
      tree.iterate();
    }

    std::array<const typename Tree::Node*, State::kMaxMoves> children{};
    std::array<double, State::kMaxMoves> weights{};
    std::size_t count = 0;
    double total = 0;
    for (SearchNodeId id = tree.root().first_child; id != kNoNode; id = tree[id].next_sibling) {
      children[count] = &tree[id];
      // With the square root of the prior, repetition alone never makes the policy certain.
      weights[count] =
          std::exp(tree[id].share() / kNoticeableGain) * std::sqrt(tree[id].notes.prior);
      total += weights[count++];
    }

    Example& example = examples_.emplace_back(Example{planes_of<E>(state_, state_.moves())});
    for (std::size_t index = 0; index < count; ++index) {
      const double chance = weights[index] / total;
      example.value += static_cast<float>(chance * children[index]->share());
      if (const CellBits cell = E::destination(state_, children[index]->move)) {
        example.policy[std::countr_zero(cell)] =
            static_cast<std::uint8_t>(std::lround(255 * chance));
      }
    }
    const auto& chosen = *children[choose(std::span(weights).first(count))];
    expected_.push_back(chosen.share());
    state_.play(chosen.move);
  }

  std::size_t choose(std::span<const double> weights) {
    const double luck = rng_.unit();
    if (luck < options_.randomness / 20) return rng_.below(weights.size());
    if (luck < options_.randomness * 2) return rng_.weighted(weights);
    return std::ranges::max_element(weights) - weights.begin();
  }

  /// TD(λ): each value takes on a share of the surprise that its move turned out to be. A move that
  /// the search knew to be poor is no surprise, so exploring does not spoil the values.
  void look_back() {
    double later = evaluator_.reward_for(state_.side_to_move(), *state_.outcome());
    for (std::size_t turn = expected_.size(); turn-- > 0;) {
      float& value = examples_[turn].value;
      later = std::clamp(value + kLambda * (1 - later - expected_[turn]), 0.0, 1.0);
      later = std::lerp(0.5, later, options_.discount);
      value = static_cast<float>(later);
    }
  }

  SelfPlayOptions options_;
  NetworkEvaluator<E> evaluator_;
  std::vector<typename Tree::Node> memory_;
  Rng rng_;
  State state_;
  std::vector<Example> examples_;
  std::vector<double> expected_;  // what the search made of each move that was played
};

}  // namespace ply::zero
