#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>

#include "ai/limits.hpp"
#include "ai/pages.hpp"
#include "ai/search/trail.hpp"

namespace ply {

Setting tree_size_setting();

[[noreturn]] void refuse_tree(int depth, int fitting_depth, std::int64_t mebibytes);

/// Every line of play to a fixed depth, held in memory. A node's children lie side by side.
template <Game G>
class GameTree {
 public:
  using Moves = MoveList<G::kMaxMoves>;

  struct Node {
    G state;
    std::uint32_t first_child = 0;
    std::uint16_t child_count = 0;
    std::uint16_t best_child = 0;  // among its children; set when values are backed up

    bool is_repetition() const { return first_child == kRepetition; }
  };

  GameTree(const Position& root, std::int64_t mebibytes, Budget& budget)
      : pages_(mebibytes, "tree_mb"), nodes_(pages_.as<Node>()), trail_(root), budget_(&budget) {
    add(root.state<G>());
  }

  /// The root's children follow the order of `root_moves`. Throws Refusal.
  void build(const Moves& root_moves, int depth) {
    depth_ = depth;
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
    if (size_ + moves.size() > room_) require_room();
    if (budget_->stopped()) return;

    node.first_child = static_cast<std::uint32_t>(size_);
    node.child_count = static_cast<std::uint16_t>(moves.size());
    for (const Move move : moves) add(after(node.state, move));
    for (Node& child : children(node)) {
      if (trail_.repeats(child.state, ply + 1)) {
        child.first_child = kRepetition;
      } else if (ply + 1 < depth_ && !child.state.outcome()) {
        add_children(child, child.state.moves(), ply + 1);
      }
    }
  }

  /// A small tree is simply built. One that outgrows that is counted first, which is far quicker
  /// than filling the memory to find that it does not fit.
  void require_room() {
    std::uint64_t total = 1;
    for (int depth = 1; depth <= depth_ && !budget_->stopped(); ++depth) {
      count_level(root().state, depth, total);
      if (total > nodes_.size()) refuse_tree(depth_, depth - 1, pages_.mebibytes());
    }
    room_ = nodes_.size();
  }

  void count_level(const G& state, int depth, std::uint64_t& total) {
    const Moves moves = state.moves();
    if (depth == 1) {
      total += moves.size();
      return;
    }
    for (const Move move : moves) {
      if (total > nodes_.size() || budget_->interrupted()) return;
      count_level(after(state, move), depth - 1, total);
    }
  }

  Pages pages_;
  std::span<Node> nodes_;
  std::size_t size_ = 0;
  std::size_t room_ = std::min(nodes_.size(), kSmallTreeBytes / sizeof(Node));
  int depth_ = 0;
  Trail<G> trail_;
  Budget* budget_;
};

}  // namespace ply
