#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <utility>

#include "ai/pages.hpp"
#include "ai/search/given_evaluation.hpp"
#include "ai/search/position_history.hpp"
#include "ai/search/recording.hpp"
#include "ai/search/uct.hpp"
#include "ai/simple_players.hpp"

namespace ply {

/// `endless`: the game has no last move to play out to, so its playouts start out short.
SettingTable monte_carlo_settings(bool endless);

/// The estimate whose Score::advantage matches a share of the points, from 0 to 1.
Score score_of_share(double share, int score_scale);

/// One decision by Monte Carlo tree search with the UCT rule. An iteration walks down the tree,
/// adds a node, plays a game out from it and counts the result in every node on the way.
template <SearchDomain D>
class MonteCarloSearch {
 public:
  MonteCarloSearch(const Position& position, const Settings& settings, const SearchControl& control,
                   int score_scale)
      : root_(position.state<State>()),
        evaluate_(settings),
        given_(position, control),
        exploration_(settings.real("exploration")),
        tactical_(settings.text("playouts") == "tactical"),
        playout_plies_(settings.integer("playout_plies")),
        score_scale_(score_scale),
        rng_(control.seed),
        recorder_(control.recorder),
        pages_(settings.integer("tree_mb"), "tree_mb"),
        nodes_(pages_.as<Node>()),
        history_(position),
        budget_(Limits::from(settings), control, [this] { return snapshot(); }) {}

  Decision run() {
    if (recorder_) recorder_->set_method(Recording::Method::Sampling);
    add(kNoNode, Move::None, root_, false);
    while (!budget_.spent(nodes_[0].visits)) iterate();

    SearchReport report = snapshot();
    report.searching_depth = 0;
    return {report.line.empty() ? tactical_move<D>(root_, rng_) : report.line.front(), report};
  }

 private:
  using State = D::State;

  struct Node {
    double points = 0;  // for the side that moved into it
    std::uint64_t visits = 0;
    SearchNodeId parent = kNoNode;
    SearchNodeId first_child = kNoNode;
    SearchNodeId next_sibling = kNoNode;
    Move move = Move::None;
    std::uint8_t untried = 0;    // 0 from the start where the game ends
    std::uint8_t first_try = 0;  // the moves are tried round from a random one

    double share() const { return points / static_cast<double>(visits); }
  };

  void iterate() {
    State state = root_;
    SearchNodeId at = 0;
    int ply = 0;
    bool repeated = false;
    const auto play = [&](Move move) {
      state.play(move);
      repeated = history_.repeats(state, ++ply);
    };
    while (nodes_[at].untried == 0 && nodes_[at].first_child != kNoNode) {
      at = select_child(nodes_[at]);
      play(nodes_[at].move);
    }

    Move new_move = Move::None;
    if (nodes_[at].untried > 0 && size_ < nodes_.size() && ply < kMaxPly) {
      const auto moves = state.moves();
      new_move = moves[(nodes_[at].first_try + nodes_[at].untried) % moves.size()];
      play(new_move);
    }
    const double reward = repeated ? 0.5 : play_out(state);
    if (budget_.stopped()) return;

    if (new_move != Move::None) at = add(at, new_move, state, repeated || state.outcome());
    if (recorder_) recorder_->play_out(at, reward);
    depth_ = std::max(depth_, ply);
    for (; at != kNoNode; at = nodes_[at].parent, --ply) {
      ++nodes_[at].visits;
      nodes_[at].points += ply % 2 == 1 ? reward : 1 - reward;
    }
  }

  /// A move's average result, plus a bonus that grows while it is passed over.
  SearchNodeId select_child(const Node& parent) const {
    const UctBonus bonus(exploration_, parent.visits);
    SearchNodeId best = kNoNode;
    double best_ucb = -1;
    for (SearchNodeId id = parent.first_child; id != kNoNode; id = nodes_[id].next_sibling) {
      const Node& child = nodes_[id];
      const double ucb = child.share() + bonus(child.visits);
      if (ucb <= best_ucb) continue;
      best = id;
      best_ucb = ucb;
    }
    return best;
  }

  SearchNodeId add(SearchNodeId parent, Move move, const State& state, bool ends) {
    const auto id = static_cast<SearchNodeId>(size_++);
    const std::size_t moves = ends ? 0 : state.moves().size();
    Node& node = *std::construct_at(&nodes_[id]);
    node.parent = parent;
    node.move = move;
    node.untried = static_cast<std::uint8_t>(moves);
    node.first_try = static_cast<std::uint8_t>(rng_.below(moves));
    if (parent != kNoNode) {
      node.next_sibling = std::exchange(nodes_[parent].first_child, id);
      --nodes_[parent].untried;
    }
    if (recorder_) recorder_->grow(parent, move);
    return id;
  }

  /// A margin counts for little beside the win itself, so that a sure win is not risked for it.
  static double winner_reward([[maybe_unused]] const Outcome& outcome) {
    constexpr double kShareOfMargin = 0.2;
    if constexpr (HasMargin<State>) {
      return 1 - kShareOfMargin * (State::kMaxMargin - outcome.margin) / State::kMaxMargin;
    }
    return 1;
  }

  static bool is_best_possible(const Score& score) {
    if constexpr (HasMargin<State>) {
      if (score.margin < State::kMaxMargin) return false;
    }
    return score.kind == Score::Kind::Win;
  }

  /// From 0 to 1, for the side to move at the root.
  double play_out(State state) {
    const Side own = root_.side_to_move();
    for (std::int64_t plies = 0;; ++plies) {
      if (const auto outcome = state.outcome()) {
        if (!outcome->winner) return 0.5;
        return *outcome->winner == own ? winner_reward(*outcome) : 1 - winner_reward(*outcome);
      }
      if (plies == playout_plies_ || budget_.interrupted()) break;
      const Move move = tactical_ ? tactical_move<D>(state, rng_) : rng_.pick(state.moves());
      if (recorder_) recorder_->add_playout_move(move);
      state.play(move);
    }
    const int estimate = given_ ? given_(state) : evaluate_(state);
    const double lead = Score::estimate(estimate).advantage(score_scale_);
    return (1 + (state.side_to_move() == own ? lead : -lead)) / 2;
  }

  SearchNodeId most_visited(const Node& parent) const {
    SearchNodeId best = parent.first_child;
    for (SearchNodeId id = best; id != kNoNode; id = nodes_[id].next_sibling) {
      if (nodes_[id].visits > nodes_[best].visits) best = id;
    }
    return best;
  }

  Variation variation_of(SearchNodeId id) const {
    Variation variation{score_of_share(nodes_[id].share(), score_scale_), {}, nodes_[id].visits};
    if (const auto outcome = after(root_, nodes_[id].move).outcome()) {
      variation.score = Score::of(*outcome, opponent(root_.side_to_move())).backed_up();
    }
    for (; id != kNoNode; id = most_visited(nodes_[id])) variation.line.push_back(nodes_[id].move);
    return variation;
  }

  SearchReport snapshot() const {
    SearchReport report;
    for (SearchNodeId id = nodes_[0].first_child; id != kNoNode; id = nodes_[id].next_sibling) {
      report.variations.push_back(variation_of(id));
    }
    // Where several moves always win, the visits cannot tell the one that ends the game.
    std::ranges::sort(report.variations, std::greater(), [](const Variation& variation) {
      return std::tuple(is_best_possible(variation.score), variation.visits,
                        variation.score.kind != Score::Kind::Loss, variation.score.value,
                        variation.line.front());
    });
    if (!report.variations.empty()) {
      report.score = report.variations.front().score;
      report.line = report.variations.front().line;
    }
    report.depth = depth_;
    report.searching_depth = std::max(1, depth_);
    report.counts.nodes = nodes_[0].visits;
    report.branching = branching_factor(size_, depth_);
    report.seconds = budget_.seconds();
    return report;
  }

  State root_;
  D::Evaluation evaluate_;
  GivenEvaluation given_;
  double exploration_;
  bool tactical_;
  std::int64_t playout_plies_;
  int score_scale_;
  Rng rng_;
  Recorder* recorder_;
  Pages pages_;
  std::span<Node> nodes_;
  std::size_t size_ = 0;
  int depth_ = 0;
  PositionHistory<State> history_;
  Budget budget_;
};

template <SearchDomain D>
class MonteCarloPlayer final : public Player {
 public:
  explicit MonteCarloPlayer(int score_scale) : score_scale_(score_scale) {}

  Decision decide(const Position& position, const Settings& settings,
                  const SearchControl& control) override {
    return MonteCarloSearch<D>(position, settings, control, score_scale_).run();
  }

 private:
  int score_scale_;
};

}  // namespace ply
