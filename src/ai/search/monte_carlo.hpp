#pragma once

#include <algorithm>
#include <tuple>

#include "ai/pages.hpp"
#include "ai/search/monte_carlo_tree.hpp"

namespace ply {

/// `endless`: the game has no last move to play out to, so its playouts start out short.
SettingTable monte_carlo_settings(bool endless);
Setting sampled_tree_size_setting();

/// The estimate whose Score::advantage matches a share of the points, from 0 to 1.
Score score_of_share(double share, int score_scale);

/// One decision by Monte Carlo tree search, within the limits of its settings.
template <LeafEvaluator E>
class MonteCarloSearch {
 public:
  /// `make_evaluator` is given the search's Budget.
  MonteCarloSearch(const Position& position, const Settings& settings, const SearchControl& control,
                   int score_scale, const auto& make_evaluator)
      : score_scale_(score_scale),
        pages_(settings.integer("tree_mb"), "tree_mb"),
        budget_(Limits::from(settings), control, [this] { return snapshot(); }),
        evaluator_(make_evaluator(budget_)),
        tree_(position.state<State>(), evaluator_, pages_.as<Node>(),
              PositionHistory<State>(position), control.recorder) {}

  Decision run() {
    while (!budget_.spent(tree_.root().visits)) tree_.iterate();

    SearchReport report = snapshot();
    report.searching_depth = 0;
    if (!report.line.empty()) return {report.line.front(), report};
    return {evaluator_.first_guess(tree_.root(), tree_.root_state()), report};
  }

 private:
  using State = E::State;
  using Node = MonteCarloTree<E>::Node;

  static bool is_best_possible(const Score& score) {
    if constexpr (HasMargin<State>) {
      if (score.margin < State::kMaxMargin) return false;
    }
    return score.kind == Score::Kind::Win;
  }

  Variation variation_of(SearchNodeId id) const {
    const State& root = tree_.root_state();
    Variation variation{score_of_share(tree_[id].share(), score_scale_), {}, tree_[id].visits};
    if constexpr (E::kHasPriors) variation.prior = tree_[id].notes.prior;
    if (const auto outcome = after(root, tree_[id].move).outcome()) {
      variation.score = Score::of(*outcome, opponent(root.side_to_move())).backed_up();
    }
    for (; id != kNoNode; id = tree_.most_visited(tree_[id])) {
      variation.line.push_back(tree_[id].move);
    }
    return variation;
  }

  /// Best first.
  std::vector<Variation> variations() const {
    const Node& root = tree_.root();
    std::vector<Variation> found;
    for (SearchNodeId id = root.first_child; id != kNoNode; id = tree_[id].next_sibling) {
      found.push_back(variation_of(id));
    }
    if constexpr (E::kHasPriors) {
      for (const auto& [move, prior] : std::span(root.notes.moves).first(root.untried)) {
        found.push_back({score_of_share(1 - root.share(), score_scale_), {move}, 0, prior});
      }
    }
    // Where several moves always win, the visits cannot tell the one that ends the game. A network
    // is left to its own taste, since its rewards may be others.
    std::ranges::sort(found, std::greater(), [](const Variation& variation) {
      return std::tuple(!E::kHasPriors && is_best_possible(variation.score), variation.visits,
                        variation.score.kind != Score::Kind::Loss, variation.score.value,
                        variation.prior, variation.line.front());
    });
    return found;
  }

  SearchReport snapshot() const {
    SearchReport report;
    report.variations = variations();
    if (!report.variations.empty()) {
      report.score = report.variations.front().score;
      report.line = report.variations.front().line;
    }
    report.depth = tree_.depth();
    report.searching_depth = std::max(1, tree_.depth());
    report.counts.nodes = tree_.root().visits;
    report.branching = branching_factor(tree_.size(), tree_.depth());
    report.seconds = budget_.seconds();
    return report;
  }

  int score_scale_;
  Pages pages_;
  Budget budget_;
  E evaluator_;
  MonteCarloTree<E> tree_;
};

/// `E` is made from the position, the settings, the control, the budget and the scale.
template <LeafEvaluator E>
class MonteCarloPlayer final : public Player {
 public:
  explicit MonteCarloPlayer(int score_scale) : score_scale_(score_scale) {}

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    const auto make = [&](Budget& budget) {
      return E(position, settings, control, budget, score_scale_);
    };
    return MonteCarloSearch<E>(position, settings, control, score_scale_, make).run();
  }

 private:
  int score_scale_;
};

}  // namespace ply
