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

  const Limits& limits() const { return limits_; }
  double seconds() const { return clock_.seconds(); }

 private:
  static constexpr std::uint64_t kStepsBetweenChecks = 512;

  bool check(std::uint64_t nodes);

  Limits limits_;
  const SearchControl* control_;
  Snapshot snapshot_;
  Stopwatch clock_;
  std::uint64_t nodes_ = 0;  // at the latest check
  std::uint64_t uncounted_steps_ = 0;
  std::uint64_t next_check_ = 0;
  double next_report_ = 0;
  bool stopped_ = false;
};

}  // namespace ply
