#pragma once

#include <algorithm>
#include <cstdint>

#include "ai/player.hpp"
#include "ai/search/game_tree.hpp"
#include "ai/search/scorer.hpp"

namespace ply {

enum class Pruning : std::uint8_t { None, AlphaBeta };

/// One decision by `minimax` or `alphabeta-tree`: build the whole tree, then back its values up.
template <SearchDomain D, Pruning Mode>
class TreeSearch {
 public:
  TreeSearch(const Position& position, const Settings& settings, const SearchControl& control)
      : scorer_(settings, control.seed),
        budget_(Limits::from(settings), control, [this] { return snapshot(); }),
        tree_(position, settings.integer("tree_mb"), budget_),
        root_moves_(scorer_.root_moves(tree_.root().state)) {}

  Decision run(const std::stop_token& stop) {
    const int depth = useful_depth(tree_.root().state, budget_.limits().depth);
    report_.searching_depth = depth;
    tree_.build(root_moves_, depth, stop);
    build_seconds_ = budget_.seconds();

    const Value value = back_up(tree_.root(), 0, -kInfinity, kInfinity);
    report_.searching_depth = 0;
    if (budget_.stopped()) return {root_moves_[tree_.root().best_child], snapshot()};

    report_.depth = depth;
    report_.score = scorer_.to_score(value, reaches_end(tree_.root().state, depth));
    report_.line = best_line();
    report_.branching = branching_factor(report_.counts.nodes, depth);
    SearchReport report = snapshot();
    report.depths.push_back(report);
    return {report.line.front(), report};
  }

 private:
  using State = D::State;
  using Node = GameTree<State>::Node;

  Value back_up(Node& node, int ply, Value alpha, Value beta) {
    if (budget_.interrupted()) return 0;
    ++report_.counts.nodes;
    if (node.child_count == 0) return leaf_value(node, ply);

    Value best = -kInfinity;
    const auto children = tree_.children(node);
    for (std::uint16_t index = 0; index < node.child_count; ++index) {
      const Value value = -back_up(children[index], ply + 1, -beta, -std::max(alpha, best));
      if (budget_.stopped()) break;
      if (value <= best) continue;
      best = value;
      node.best_child = index;
      if (Mode == Pruning::AlphaBeta && best >= beta) {
        ++report_.counts.cutoffs;
        if (index == 0) ++report_.counts.first_move_cutoffs;
        break;
      }
    }
    return best;
  }

  Value leaf_value(const Node& leaf, int ply) const {
    if (const auto outcome = leaf.state.outcome()) {
      return scorer_.finished(*outcome, leaf.state, ply);
    }
    return leaf.is_repetition() ? 0 : scorer_.estimate(leaf.state);
  }

  std::vector<Move> best_line() {
    std::vector<Move> line;
    for (const Node* node = &tree_.root(); node->child_count > 0;) {
      line.push_back((line.empty() ? root_moves_ : node->state.moves())[node->best_child]);
      node = &tree_.children(*node)[node->best_child];
    }
    return line;
  }

  SearchReport snapshot() const {
    SearchReport report = report_;
    report.seconds = budget_.seconds();
    const double building = build_seconds_.value_or(report.seconds);
    report.tree = TreeStats{.nodes_built = tree_.size(),
                            .build_seconds = building,
                            .evaluation_seconds = report.seconds - building};
    return report;
  }

  Scorer<D> scorer_;
  Budget budget_;
  GameTree<State> tree_;
  MoveList<State::kMaxMoves> root_moves_;
  SearchReport report_;
  std::optional<double> build_seconds_;
};

template <SearchDomain D, Pruning Mode>
class TreePlayer final : public Player {
 public:
  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    return TreeSearch<D, Mode>(position, settings, control).run(control.stop);
  }
};

}  // namespace ply
