#pragma once

#include "ai/search/given_evaluation.hpp"
#include "ai/search/monte_carlo_tree.hpp"
#include "ai/search/uct.hpp"
#include "ai/simple_players.hpp"

namespace ply {

/// The textbook's LeafEvaluator: it tries every move once, then chooses by the UCT rule, and values
/// a position by playing a game out from it.
template <SearchDomain D>
class Playouts {
 public:
  using State = D::State;
  struct Notes {
    std::uint8_t first_try;  // the moves are tried round from a random one
  };
  using Node = SampledNode<Notes>;
  static constexpr bool kHasPriors = false;

  /// `control` and `budget` must outlive it.
  Playouts(const Position& position, const Settings& settings, const SearchControl& control,
           Budget& budget, int score_scale)
      : evaluate_(settings),
        given_(position, control),
        exploration_(settings.real("exploration")),
        tactical_(settings.text("playouts") == "tactical"),
        playout_plies_(settings.integer("playout_plies")),
        score_scale_(score_scale),
        rng_(control.seed),
        recorder_(control.recorder),
        budget_(&budget) {}

  /// A move's average result, plus a bonus that grows while it is passed over.
  SearchNodeId select(std::span<const Node> nodes, const Node& parent) const {
    if (parent.untried > 0) return kNoNode;
    const UctBonus bonus(exploration_, parent.visits);
    SearchNodeId best = kNoNode;
    double best_ucb = -1;
    for (SearchNodeId id = parent.first_child; id != kNoNode; id = nodes[id].next_sibling) {
      const double ucb = nodes[id].share() + bonus(nodes[id].visits);
      if (ucb <= best_ucb) continue;
      best = id;
      best_ucb = ucb;
    }
    return best;
  }

  Move next_untried(const Node& node, const State& state) const {
    const auto moves = state.moves();
    return moves[(node.notes.first_try + node.untried) % moves.size()];
  }

  std::optional<double> evaluate(const State& state) {
    const double reward = play_out(state);
    return budget_->stopped() ? std::nullopt : std::optional(reward);
  }

  void annotate(Node& node, const State& /*state*/, Node* /*parent*/) {
    node.notes.first_try = static_cast<std::uint8_t>(rng_.below(node.untried));
  }

  /// For a search that had no time for any playout.
  Move first_guess(const Node& /*root*/, const State& state) {
    return tactical_move<D>(state, rng_);
  }

 private:
  double play_out(State state) {
    const Side own = state.side_to_move();
    for (std::int64_t plies = 0;; ++plies) {
      if (const auto outcome = state.outcome()) {
        if (!outcome->winner) return 0.5;
        const double reward = winner_reward<State>(*outcome);
        return *outcome->winner == own ? reward : 1 - reward;
      }
      if (plies == playout_plies_ || budget_->interrupted()) break;
      const Move move = tactical_ ? tactical_move<D>(state, rng_) : rng_.pick(state.moves());
      if (recorder_) recorder_->add_playout_move(move);
      state.play(move);
    }
    const int estimate = given_ ? given_(state) : evaluate_(state);
    const double lead = Score::estimate(estimate).advantage(score_scale_);
    return (1 + (state.side_to_move() == own ? lead : -lead)) / 2;
  }

  D::Evaluation evaluate_;
  GivenEvaluation given_;
  double exploration_;
  bool tactical_;
  std::int64_t playout_plies_;
  int score_scale_;
  Rng rng_;
  Recorder* recorder_;
  Budget* budget_;
};

}  // namespace ply
