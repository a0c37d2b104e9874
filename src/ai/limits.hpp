#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "ai/player.hpp"
#include "core/settings.hpp"

namespace ply {

inline constexpr int kMaxDepth = 64;

/// The declarations of the keys that many players share.
Setting depth_setting(std::int64_t initial);
Setting timeout_setting(std::int64_t initial);
Setting nodes_setting(std::int64_t initial = kNoLimit);
Setting table_size_setting(std::int64_t initial);
Setting threads_setting(std::int64_t most);

/// No more threads than cores: any others would only keep the one that watches the clock waiting.
int usable_threads(int wanted);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

struct Limits {
  int depth = kMaxDepth;
  std::int64_t nodes = kNoLimit;
  std::int64_t timeout_ms = kNoLimit;
  /// A game's clock shortens the timeout to TimeLeft::share_ms() or, for a search that plans its
  /// own time, to most_ms().
  bool plans_own_time = false;

  /// Reads whichever of depth, nodes and timeout_ms the settings have.
  static Limits from(const Settings& settings);
};

/// Tells a running search when to stop, and publishes its progress meanwhile.
class Budget {
 public:
  using Snapshot = std::function<SearchReport()>;

  /// Starts the clock. `control` must outlive the budget.
  Budget(const Limits& limits, const SearchControl& control, Snapshot snapshot);

  /// Call before each node, with the number visited so far. It costs one comparison but for an
  /// occasional look at the clock. Once true, it stays true.
  bool spent(std::uint64_t nodes) { return nodes >= next_check_ && check(nodes); }
  /// Like spent(), for work that the node limit does not count.
  bool interrupted() {
    return (++uncounted_steps_ % kStepsBetweenChecks == 0 && check(nodes_)) || stopped_;
  }
  bool stopped() const { return stopped_; }

  /// For a search that deepens, which has no move worth playing until depth 1 is finished. Until
  /// finish_first_depth(), only the node limit or SearchControl::abandon stops it.
  void begin_first_depth() { in_first_depth_ = true; }
  void finish_first_depth();

  /// Whether a quiescence search, having spent `nodes` below a position, is to try no more moves
  /// there. Where many pieces attack each other, the orders of their captures are countless. Once
  /// that is seen, each position gets one move for the rest of the search.
  bool ends_quiescence(std::uint64_t nodes) {
    if (nodes < quiescence_nodes_) return false;
    quiescence_nodes_ = 0;
    return true;
  }

  const Limits& limits() const { return limits_; }
  double seconds() const { return clock_.seconds(); }

 private:
  static constexpr std::uint64_t kStepsBetweenChecks = 512;
  /// Far more than the captures of a position from a real game take.
  static constexpr std::uint64_t kMostQuiescenceNodes = 100'000;

  bool check(std::uint64_t nodes);

  Limits limits_;
  const SearchControl* control_;
  Snapshot snapshot_;
  Stopwatch clock_;
  std::uint64_t nodes_ = 0;  // at the latest check
  std::uint64_t uncounted_steps_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t quiescence_nodes_ = kMostQuiescenceNodes;
  double next_report_ = 0;
  bool in_first_depth_ = false;
  bool stopped_ = false;
};

}  // namespace ply
