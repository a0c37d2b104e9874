#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <stop_token>
#include <utility>

#include "ai/limits.hpp"
#include "ai/pages.hpp"
#include "ai/search/position_history.hpp"
#include "core/rng.hpp"

namespace ply {

Setting tree_size_setting();

[[noreturn]] void refuse_tree(int depth, int fitting_depth, std::int64_t mebibytes);

/// Every line of play to a fixed depth, held in memory. A node's children lie side by side.
template <Game G>
class SearchTree {
 public:
  using Moves = MoveList<G::kMaxMoves>;

  struct Node {
    G state;
    std::uint32_t first_child = 0;
    std::uint16_t child_count = 0;
    std::uint16_t best_child = 0;  // among its children; set when values are backed up

    bool is_repetition() const { return first_child == kRepetition; }
  };

  SearchTree(const Position& root, std::int64_t mebibytes, Budget& budget)
      : pages_(mebibytes, "tree_mb"), nodes_(pages_.as<Node>()), history_(root), budget_(&budget) {
    add(root.state<G>());
  }

  /// The root's children follow the order of `root_moves`. Throws MemoryLimitError.
  void build(const Moves& root_moves, int depth, const std::stop_token& stop) {
    depth_ = depth;
    // The timeout is ignored here: it would return an unsearched move in place of the error.
    if (looks_oversized()) require_room([&stop] { return stop.stop_requested(); });
    add_children(root(), root_moves, 0);
  }

  Node& root() { return nodes_.front(); }
  std::span<Node> children(const Node& node) {
    return node.child_count == 0 ? std::span<Node>()
                                 : nodes_.subspan(node.first_child, node.child_count);
  }
  std::uint64_t size() const { return size_; }

 private:
  static constexpr std::uint32_t kRepetition = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::size_t kSmallTreeBytes = 16 * kMebibyte;

  void add(const G& state) { std::construct_at(&nodes_[size_++], state); }

  void add_children(Node& node, const Moves& moves, int ply) {
    if (budget_->spent(size_)) return;
    if (size_ + moves.size() > room_) require_room([this] { return budget_->interrupted(); });
    if (budget_->stopped()) return;

    node.first_child = static_cast<std::uint32_t>(size_);
    node.child_count = static_cast<std::uint16_t>(moves.size());
    for (const Move move : moves) add(after(node.state, move));
    for (Node& child : children(node)) {
      if (history_.repeats(child.state, ply + 1)) {
        child.first_child = kRepetition;
      } else if (ply + 1 < depth_ && !child.state.outcome()) {
        add_children(child, child.state.moves(), ply + 1);
      }
    }
  }

  /// Knuth's estimate: along a random line, each level is as many times larger than the last as
  /// there are moves.
  bool looks_oversized() {
    constexpr int kLines = 32;
    constexpr double kMargin = 3;
    if (std::cmp_less(budget_->limits().nodes, nodes_.size())) return false;
    Rng rng(0);
    double total = 0;
    for (int line = 0; line < kLines; ++line) {
      G state = root().state;
      double level = 1;
      for (int ply = 0; ply < depth_ && !state.outcome(); ++ply) {
        const Moves moves = state.moves();
        level *= static_cast<double>(moves.size());
        total += level;
        state.play(rng.pick(moves));
      }
    }
    return total / kLines > kMargin * static_cast<double>(nodes_.size());
  }

  /// A small tree is simply built. One that outgrows that is counted first, which is far quicker
  /// than filling the memory to find that it does not fit.
  void require_room(const auto& give_up) {
    std::uint64_t total = 1;
    for (int depth = 1; depth <= depth_; ++depth) {
      count_level(root().state, depth, total, give_up);
      if (total > nodes_.size()) refuse_tree(depth_, depth - 1, pages_.mebibytes());
      if (give_up()) return;
    }
    room_ = nodes_.size();
  }

  void count_level(const G& state, int depth, std::uint64_t& total, const auto& give_up) {
    const Moves moves = state.moves();
    if (depth == 1) {
      total += moves.size();
      return;
    }
    for (const Move move : moves) {
      if (total > nodes_.size() || give_up()) return;
      count_level(after(state, move), depth - 1, total, give_up);
    }
  }

  Pages pages_;
  std::span<Node> nodes_;
  std::size_t size_ = 0;
  std::size_t room_ = std::min(nodes_.size(), kSmallTreeBytes / sizeof(Node));
  int depth_ = 0;
  PositionHistory<G> history_;
  Budget* budget_;
};

}  // namespace ply
