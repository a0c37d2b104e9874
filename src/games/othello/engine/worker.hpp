#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

#include "ai/limits.hpp"
#include "games/othello/engine/table.hpp"
#include "platform/cpu.hpp"

namespace ply::othello::engine {

/// What a position is worth: exactly if that lies between `alpha` and `beta`, and otherwise a
/// bound. A search to the end only tells on which side of one odd margin it lies, halfway between
/// them.
struct Question {
  Discs discs;
  Effort effort;
  int alpha = 0;
  int beta = 0;
};

/// One thread's search. Several answer the same question together: each leaves for last the moves
/// that another is in, and one that finishes a position calls the others out of it.
class Worker {
 public:
  static std::unique_ptr<Worker> create(platform::Instructions instructions);
  virtual ~Worker() = default;

  /// Without a `budget`, it searches until stop() is called.
  void begin(const Table& table, const Weights& weights, Budget* budget) {
    table_ = table;
    weights_ = &weights;
    budget_ = budget;
    nodes_ = 0;
  }

  /// Call it before each question, while no member of `team` is searching. Empty to work alone.
  void join(std::span<const std::unique_ptr<Worker>> team) {
    team_ = team;
    unwind_to_ = 0;
  }

  /// The answer is void if stopped().
  virtual int answer(const Question& question) = 0;
  /// Forgets what it keeps beside the table.
  virtual void clear() = 0;

  /// From any thread.
  void stop() { unwind_to_ = kStop; }
  bool stopped() const { return unwind_to_.load(std::memory_order_relaxed) != 0; }
  std::uint64_t nodes() const { return nodes_; }

 protected:
  const Weights& weights() const { return *weights_; }
  Table& table() { return table_; }
  void count_nodes(int nodes = 1) { nodes_ += nodes; }
  bool in_team() const { return !team_.empty(); }

  /// Whether to give up the node about to be searched.
  bool must_stop() {
    if (budget_ && budget_->spent(nodes_)) stop();
    return stopped();
  }

  /// Whether another thread is searching this position to this depth.
  bool is_taken(Key key, int depth) const {
    return std::ranges::any_of(team_, [&](const auto& worker) {
      return worker->path_[depth].load(std::memory_order_relaxed) == key.check;
    });
  }

  /// Runs `search`, which leaves its result in the table, where the team can see. If another thread
  /// finishes first, it runs again and finds that result.
  template <class Search>
  int search_openly(Key key, int depth, Search search) {
    for (;;) {
      path_[depth].store(key.check, std::memory_order_relaxed);
      const int value = search();
      path_[depth].store(0, std::memory_order_relaxed);
      int target = unwind_to_.load();
      if (target == 0) call_others_out(key, depth);
      if (target == 0 || target > depth) return value;
      unwind_to_.compare_exchange_strong(target, 0);
    }
  }

 private:
  static constexpr int kStop = kSquareCount + 1;

  void call_others_out(Key key, int depth) {
    for (const auto& worker : team_) {
      if (worker->path_[depth].load(std::memory_order_relaxed) != key.check) continue;
      int target = worker->unwind_to_.load();
      while (target < depth && !worker->unwind_to_.compare_exchange_weak(target, depth)) {
      }
    }
  }

  Table table_;
  const Weights* weights_ = nullptr;
  Budget* budget_ = nullptr;
  std::span<const std::unique_ptr<Worker>> team_;
  std::uint64_t nodes_ = 0;
  /// Unless 0, every node with less depth than this is to be left at once.
  alignas(64) std::atomic<int> unwind_to_ = 0;
  /// The position that it is in at each depth.
  alignas(64) std::array<std::atomic<std::uint64_t>, kSquareCount + 1> path_{};
};

}  // namespace ply::othello::engine
