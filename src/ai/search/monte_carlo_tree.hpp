#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "ai/search/position_history.hpp"
#include "ai/search/recording.hpp"

namespace ply {

/// A position in a Monte Carlo tree. Its children are the moves that have been tried.
template <class Notes>
struct SampledNode {
  double points = 0;  // for the side that moved into it
  std::uint64_t visits = 0;
  SearchNodeId parent = kNoNode;
  SearchNodeId first_child = kNoNode;
  SearchNodeId next_sibling = kNoNode;
  Move move = Move::None;
  std::uint8_t untried = 0;  // 0 from the start where the game ends
  Notes notes;               // the evaluator's own

  double share() const { return points / static_cast<double>(visits); }
};

/// What tells a Monte Carlo tree which move to look at and what a new position is worth: playouts,
/// or a network.
template <class E>
concept LeafEvaluator =
    Game<typename E::State> &&
    requires(E evaluator, const E::State& state, SampledNode<typename E::Notes>& node,
             std::span<const SampledNode<typename E::Notes>> nodes) {
      // The child to walk to, or kNoNode to try a new move or to stop here.
      { evaluator.select(nodes, node) } -> std::same_as<SearchNodeId>;
      { evaluator.next_untried(node, state) } -> std::same_as<Move>;
      // From 0 to 1, for the side to move. None if the search was stopped meanwhile.
      { evaluator.evaluate(state) } -> std::same_as<std::optional<double>>;
      // Fills in a node for the state that was evaluated last. The parent is null at the root.
      evaluator.annotate(node, state, &node);
    };

/// A margin counts for little beside the win itself, so that a sure win is not risked for it.
template <Game State>
double winner_reward([[maybe_unused]] const Outcome& outcome) {
  constexpr double kShareOfMargin = 0.2;
  if constexpr (HasMargin<State>) {
    return 1 - kShareOfMargin * (State::kMaxMargin - outcome.margin) / State::kMaxMargin;
  }
  return 1;
}

/// An iteration walks down the tree, adds a node, has it evaluated, and counts the result in every
/// node on the way. A full tree stops growing, and its leaves are evaluated again.
template <LeafEvaluator E>
class MonteCarloTree {
 public:
  using State = E::State;
  using Node = SampledNode<typename E::Notes>;

  /// `evaluator` and `memory` must outlive the tree, and so must `recorder`, if any.
  MonteCarloTree(const State& root, E& evaluator, std::span<Node> memory,
                 PositionHistory<State> history = {}, Recorder* recorder = nullptr)
      : root_(root),
        evaluator_(&evaluator),
        nodes_(memory),
        history_(std::move(history)),
        recorder_(recorder) {
    if (recorder_) recorder_->set_method(Recording::Method::Sampling);
    // The moves have no priors until the root is evaluated, which is then the first iteration.
    const auto value = E::kHasPriors ? evaluator.evaluate(root) : std::nullopt;
    add(kNoNode, Move::None, root, false);
    if (value) back_up(0, 0, *value);
  }

  void iterate() {
    State state = root_;
    SearchNodeId at = 0;
    int ply = 0;
    bool repeated = false;
    const auto play = [&](Move move) {
      state.play(move);
      repeated = history_.repeats(state, ++ply);
    };
    for (SearchNodeId child = 0; (child = evaluator_->select(nodes_, nodes_[at])) != kNoNode;) {
      at = child;
      play(nodes_[at].move);
    }

    Move new_move = Move::None;
    if (nodes_[at].untried > 0 && size_ < nodes_.size() && ply < kMaxPly) {
      new_move = evaluator_->next_untried(nodes_[at], state);
      play(new_move);
    }
    const std::optional<double> value = repeated ? 0.5 : evaluator_->evaluate(state);
    if (!value) return;
    if (new_move != Move::None) at = add(at, new_move, state, repeated || state.outcome());
    back_up(at, ply, ply % 2 == 0 ? *value : 1 - *value);
  }

  const State& root_state() const { return root_; }
  const Node& root() const { return nodes_[0]; }
  const Node& operator[](SearchNodeId id) const { return nodes_[id]; }
  std::size_t size() const { return size_; }
  int depth() const { return depth_; }

  /// kNoNode at a leaf.
  SearchNodeId most_visited(const Node& parent) const {
    SearchNodeId best = parent.first_child;
    for (SearchNodeId id = best; id != kNoNode; id = nodes_[id].next_sibling) {
      if (nodes_[id].visits > nodes_[best].visits) best = id;
    }
    return best;
  }

 private:
  SearchNodeId add(SearchNodeId parent, Move move, const State& state, bool ends) {
    const auto id = static_cast<SearchNodeId>(size_++);
    Node& node = *::new (&nodes_[id]) Node;  // without (), which would zero large notes
    node.parent = parent;
    node.move = move;
    node.untried = static_cast<std::uint8_t>(ends ? 0 : state.moves().size());
    if (parent != kNoNode) {
      node.next_sibling = std::exchange(nodes_[parent].first_child, id);
      --nodes_[parent].untried;
    }
    evaluator_->annotate(node, state, parent == kNoNode ? nullptr : &nodes_[parent]);
    if (!recorder_) return id;
    recorder_->grow(parent, move);
    if constexpr (E::kHasPriors) recorder_->add_prior(node.notes.prior);
    return id;
  }

  /// `reward` is for the side to move at the root.
  void back_up(SearchNodeId at, int ply, double reward) {
    if (recorder_) recorder_->play_out(at, reward);
    depth_ = std::max(depth_, ply);
    for (; at != kNoNode; at = nodes_[at].parent, --ply) {
      ++nodes_[at].visits;
      nodes_[at].points += ply % 2 == 1 ? reward : 1 - reward;
    }
  }

  State root_;
  E* evaluator_;
  std::span<Node> nodes_;
  std::size_t size_ = 0;
  int depth_ = 0;
  PositionHistory<State> history_;
  Recorder* recorder_;
};

}  // namespace ply
