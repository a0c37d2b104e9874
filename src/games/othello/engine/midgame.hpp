#pragma once

#include <optional>

#include "games/othello/engine/children.hpp"
#include "games/othello/engine/worker.hpp"

namespace ply::othello::engine {

/// A position with what the evaluation needs of it.
struct Node {
  Fillings fillings;
  Discs discs;
  Squares moves = 0;
  int empties = 0;

  Node after(int square, Discs child, Squares replies) const {
    return {fillings.after(square, discs.other ^ child.mover), child, replies, empties - 1};
  }
};

/// About the standard deviation between the values of two searches of a position. It grows as the
/// board fills, and with the depth that separates them.
constexpr int search_error(int empties, int shallow, int deep) {
  const int stage = 22 + 20 * std::clamp(50 - empties, 0, 28) / 28;
  return stage * (8 + std::min(deep - shallow, 12)) / (20 + shallow);
}

/// Principal variation search that stops short of the end of the game, with ProbCut.
template <class Kernel>
class Midgame : public Worker {
 protected:
  int estimate(const Node& node) {
    const Squares replies = Kernel::legal(node.discs.passed());
    if ((node.moves | replies) == 0) return kDisc * node.discs.final_margin();
    return weights().estimate(node.fillings, node.empties, count(node.moves), count(replies));
  }

  int search(const Node& node, Effort effort, int alpha, int beta) {
    if (effort.depth == 0) return Kernel::template call<&Midgame::at_leaf>(this, &node);
    if (effort.depth == 1) return Kernel::template call<&Midgame::above_leaves>(this, &node, beta);
    if (effort.depth >= kSharedDepth && in_team()) {
      return Kernel::template call<&Midgame::in_view_of_team>(this, &node, effort, alpha, beta);
    }
    return Kernel::template call<&Midgame::inner>(this, &node, effort, alpha, beta);
  }

  /// ProbCut: the bound that a search is very likely to give, if a much shallower one lies far
  /// enough outside the window.
  std::optional<int> likely_bound(const Node& node, Effort effort, int shallow, int alpha,
                                  int beta) {
    constexpr std::array<int, Effort::kCertain> kTenthsOfDeviation{11, 17, 24};
    const int margin =
        search_error(node.empties, shallow, effort.depth) * kTenthsOfDeviation[effort.caution] / 10;
    const int guess = estimate(node);
    const Effort trial{shallow, effort.caution};
    if (const int high = beta + margin; guess >= beta && high < kBestValue) {
      if (search(node, trial, high - 1, high) >= high) return beta;
    }
    if (const int low = alpha - margin; guess <= alpha && low > -kBestValue) {
      if (search(node, trial, low, low + 1) <= low) return alpha;
    }
    return std::nullopt;
  }

 private:
  static constexpr int kSharedDepth = 7;
  static constexpr int kDeepOrderFrom = 9;

  struct Best {
    int value = -kBestValue - 1;
    int square = kNoSquare;
  };

  int at_leaf(const Node* node) { return estimate(*node); }

  int in_view_of_team(const Node* node, Effort effort, int alpha, int beta) {
    return search_openly(Key(node->discs), effort.depth, [&] {
      return Kernel::template call<&Midgame::inner>(this, node, effort, alpha, beta);
    });
  }

  int after_pass(const Node& node, Effort effort, int alpha, int beta) {
    const Discs passed = node.discs.passed();
    const Squares moves = Kernel::legal(passed);
    if (moves == 0) return kDisc * node.discs.final_margin();
    count_nodes();
    const Node next{node.fillings.passed(), passed, moves, node.empties};
    if (effort.depth == 1) return -search(next, effort, -beta, -alpha);
    return -Kernel::template call<&Midgame::inner>(this, &next, effort, -beta, -alpha);
  }

  int above_leaves(const Node* node, int beta) {
    if (node->moves == 0) return after_pass(*node, {1}, -kBestValue, beta);
    constexpr Squares kRisky = kXSquares | kCSquares;
    int best = -kBestValue;
    for (const Squares group : {kCorners, ~(kCorners | kRisky), kRisky}) {
      for (const int square : Each{node->moves & group}) {
        count_nodes();
        const Discs child = node->discs.after(square, Kernel::flips(node->discs, square));
        best = std::max(best, -estimate(node->after(square, child, Kernel::legal(child))));
        if (best >= beta) return best;
      }
    }
    return best;
  }

  int inner(const Node* node, Effort effort, int alpha, int beta) {
    if (must_stop()) return 0;
    if (node->moves == 0) return after_pass(*node, effort, alpha, beta);
    const Key key(node->discs);
    const Finding known = table().find(key);
    if (known.rank >= effort.rank()) {
      if (known.lower >= beta || known.lower == known.upper) return known.lower;
      if (known.upper <= alpha) return known.upper;
    }
    if (beta == alpha + 1 && effort.depth >= 3 && effort.caution < Effort::kCertain) {
      const int shallow = effort.depth / 4 * 2 + effort.depth % 2 - (effort.depth == 5 ? 2 : 0);
      if (const auto bound = likely_bound(*node, effort, shallow, alpha, beta)) return *bound;
    }

    Best best;
    Squares moves = node->moves;
    if (known.square != kNoSquare && has(moves, known.square)) {
      const Discs child = node->discs.after(known.square, Kernel::flips(node->discs, known.square));
      try_move(node->after(known.square, child, Kernel::legal(child)), known.square, effort, alpha,
               beta, best);
      moves ^= bit(known.square);
    }
    if (best.value < beta && moves != 0) try_moves(*node, moves, effort, alpha, beta, best);
    if (!stopped()) table().store(key, effort, alpha, beta, best.value, best.square);
    return best.value;
  }

  void try_moves(const Node& node, Squares moves, Effort effort, int alpha, int beta, Best& best) {
    Children<Kernel> children(node.discs, moves);
    const auto child_node = [&](int i) {
      return node.after(children.square(i), children.discs(i), children.replies(i));
    };
    for (int i = 0; i < children.size(); ++i) {
      if (effort.depth > 2) table().prefetch(Key(children.discs(i)));
      count_nodes();
      const int value =
          search(child_node(i), {effort.depth >= kDeepOrderFrom ? 2 : 0}, -kBestValue, kBestValue);
      children.set_cost(i, value + kDisc * weighted_mobility(children.replies(i)));
    }

    const bool shared = effort.depth > kSharedDepth && in_team();
    Squares put_off = 0;
    for (int turn = 0; turn < children.size() && best.value < beta && !stopped(); ++turn) {
      const int i = children.take(turn);
      if (shared && best.square != kNoSquare &&
          is_taken(Key(children.discs(i)), effort.depth - 1)) {
        put_off |= bit(i);
      } else {
        try_move(child_node(i), children.square(i), effort, alpha, beta, best);
      }
    }
    for (const int i : Each{put_off}) {
      if (best.value < beta) try_move(child_node(i), children.square(i), effort, alpha, beta, best);
    }
  }

  void try_move(const Node& child, int square, Effort effort, int alpha, int beta, Best& best) {
    count_nodes();
    --effort.depth;
    alpha = std::max(alpha, best.value);
    const bool scout = best.square != kNoSquare && beta > alpha + 1;
    int value = -search(child, effort, scout ? -alpha - 1 : -beta, -alpha);
    if (scout && value > alpha && value < beta) value = -search(child, effort, -beta, -alpha);
    if (value > best.value) best = {value, square};
  }
};

}  // namespace ply::othello::engine
