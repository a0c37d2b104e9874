#pragma once

#include <algorithm>
#include <cstdint>

#include "ai/player.hpp"
#include "ai/search/recording.hpp"
#include "ai/search/scorer.hpp"
#include "ai/search/search_tree.hpp"

namespace ply {

enum class Pruning : std::uint8_t { None, AlphaBeta };

/// One decision by `minimax` or `alphabeta-tree`: build the whole tree, then back its values up.
template <SearchDomain D, Pruning Mode, bool Recorded>
class TreeSearch {
 public:
  TreeSearch(const Position& position, const Settings& settings, const SearchControl& control)
      : scorer_(position, settings, control),
        budget_(Limits::from(settings), control, [this] { return snapshot(); }),
        tree_(position, settings.integer("tree_mb"), budget_),
        root_moves_(scorer_.root_moves(tree_.root().state)),
        recorder_(control.recorder) {
    if constexpr (Recorded && Mode == Pruning::None) {
      recorder_->set_method(Recording::Method::Minimax);
    }
  }

  Decision run(const std::stop_token& stop) {
    const int depth = useful_depth(tree_.root().state, budget_.limits().depth);
    report_.searching_depth = depth;
    tree_.build(root_moves_, depth, stop);
    build_seconds_ = budget_.seconds();

    const Value value = back_up(tree_.root(), Move::None, 0, -kInfinity, kInfinity);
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
  using Node = SearchTree<State>::Node;

  /// `move`, which led to the node, is known only while recording.
  Value back_up(Node& node, [[maybe_unused]] Move move, int ply, Value alpha, Value beta) {
    if (budget_.interrupted()) return 0;
    ++report_.counts.nodes;
    if constexpr (Recorded) recorder_->enter(move, report_.searching_depth - ply, alpha, beta);
    const Value value =
        node.child_count == 0 ? leaf_value(node, ply) : best_of_children(node, ply, alpha, beta);
    if constexpr (Recorded) recorder_->leave(value, budget_.stopped());
    return value;
  }

  Value best_of_children(Node& node, int ply, Value alpha, Value beta) {
    Value best = -kInfinity;
    const auto children = tree_.children(node);
    for (std::uint16_t index = 0; index < node.child_count; ++index) {
      const Move move = Recorded ? moves_at(node, ply)[index] : Move::None;
      const Value value = -back_up(children[index], move, ply + 1, -beta, -std::max(alpha, best));
      if (budget_.stopped()) break;
      if (value <= best) continue;
      best = value;
      node.best_child = index;
      if constexpr (Recorded) recorder_->improve();
      if (Mode == Pruning::AlphaBeta && best >= beta) {
        ++report_.counts.cutoffs;
        if (index == 0) ++report_.counts.first_move_cutoffs;
        if constexpr (Recorded) recorder_->cut(node.child_count - index - 1);
        break;
      }
    }
    return best;
  }

  /// In the order of its children.
  MoveList<State::kMaxMoves> moves_at(const Node& node, std::size_t ply) const {
    return ply == 0 ? root_moves_ : node.state.moves();
  }

  Value leaf_value(const Node& leaf, int ply) const {
    if (const auto outcome = leaf.state.outcome()) {
      if constexpr (Recorded) recorder_->explain(ValueSource::GameOver);
      return scorer_.finished(*outcome, leaf.state, ply);
    }
    if constexpr (Recorded) {
      if (leaf.is_repetition()) recorder_->explain(ValueSource::Repetition);
    }
    return leaf.is_repetition() ? 0 : scorer_.estimate(leaf.state);
  }

  std::vector<Move> best_line() {
    std::vector<Move> line;
    for (const Node* node = &tree_.root(); node->child_count > 0;) {
      line.push_back(moves_at(*node, line.size())[node->best_child]);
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
  SearchTree<State> tree_;
  MoveList<State::kMaxMoves> root_moves_;
  Recorder* recorder_;
  SearchReport report_;
  std::optional<double> build_seconds_;
};

template <SearchDomain D, Pruning Mode>
class TreePlayer final : public Player {
 public:
  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    if (control.recorder) {
      return TreeSearch<D, Mode, true>(position, settings, control).run(control.stop);
    }
    return TreeSearch<D, Mode, false>(position, settings, control).run(control.stop);
  }
};

}  // namespace ply
