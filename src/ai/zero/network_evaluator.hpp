#pragma once

#include <algorithm>

#include "ai/search/monte_carlo_tree.hpp"
#include "ai/search/uct.hpp"
#include "ai/zero/network.hpp"

namespace ply::zero {

/// AlphaZero's LeafEvaluator: a network values each new position and gives its moves priors, among
/// which the PUCT rule chooses.
template <Encoding E>
class NetworkEvaluator {
 public:
  using State = E::State;
  struct UntriedMove {
    Move move;
    float prior;
  };
  struct Notes {
    float prior;                                      // of the move that led here
    std::array<UntriedMove, State::kMaxMoves> moves;  // the untried ones, with the likeliest last
  };
  using Node = SampledNode<Notes>;
  static constexpr bool kHasPriors = true;

  /// `network` must outlive it. With `tries_all`, each move of the root gets a visit.
  NetworkEvaluator(const Network& network, double exploration, bool tries_all = false)
      : network_(&network), exploration_(exploration), tries_all_(tries_all) {}

  SearchNodeId select(std::span<const Node> nodes, const Node& parent) const {
    if (parent.first_child == kNoNode) return kNoNode;
    const PuctBonus bonus(exploration_, parent.visits);
    SearchNodeId best = kNoNode;
    double best_sum = -1;
    if (parent.untried > 0) {
      if (tries_all_ && parent.parent == kNoNode) return kNoNode;
      best_sum = PuctBonus::untried_mean(1 - parent.share()) +
                 bonus(parent.notes.moves[parent.untried - 1].prior, 0);
    }
    for (SearchNodeId id = parent.first_child; id != kNoNode; id = nodes[id].next_sibling) {
      const double sum = nodes[id].share() + bonus(nodes[id].notes.prior, nodes[id].visits);
      best = sum > best_sum ? id : best;
      best_sum = std::max(sum, best_sum);
    }
    return best;
  }

  Move next_untried(const Node& node, const State& /*state*/) const {
    return node.notes.moves[node.untried - 1].move;
  }
  Move first_guess(const Node& root, const State& state) const { return next_untried(root, state); }

  std::optional<double> evaluate(const State& state) {
    if (const auto outcome = state.outcome()) return reward_for(state.side_to_move(), *outcome);
    moves_ = state.moves();
    judge(*network_, planes_of<E>(state, moves_), judgement_, instructions_);
    return judgement_.value;
  }

  void annotate(Node& node, const State& state, Node* parent) const {
    node.notes.prior = parent ? parent->notes.moves[parent->untried].prior : 1;
    if (parent) put_likeliest_last(*parent);
    for (std::size_t index = 0; index < node.untried; ++index) {
      const CellBits cell = E::destination(state, moves_[index]);
      node.notes.moves[index] = {moves_[index],
                                 cell == 0 ? 1 : judgement_.policy[std::countr_zero(cell)]};
    }
    put_likeliest_last(node);
  }

  /// From 0 to 1.
  double reward_for(Side side, const Outcome& outcome) const {
    const Rewards& rewards = network_->rewards;
    const double reward =
        outcome.winner ? rewards.win * (2 * winner_reward<State>(outcome) - 1) : rewards.draw;
    return (1 + (outcome.winner.value_or(Side::First) == side ? reward : -reward)) / 2;
  }

 private:
  static void put_likeliest_last(Node& node) {
    if (node.untried == 0) return;
    const auto untried = std::span(node.notes.moves).first(node.untried);
    std::swap(*std::ranges::max_element(untried, {}, &UntriedMove::prior), untried.back());
  }

  const Network* network_;
  double exploration_;
  bool tries_all_;
  platform::Instructions instructions_ = platform::best_instructions();
  // Of the position that was evaluated last.
  MoveList<State::kMaxMoves> moves_;
  Judgement judgement_;
};

}  // namespace ply::zero
