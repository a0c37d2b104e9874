#include "ai/limits.hpp"

#include <algorithm>
#include <utility>

#include "platform/resources.hpp"

namespace ply {
namespace {

constexpr double kSecondsBetweenReports = 0.05;

/// Beyond these many nodes, depth 1 is hurried along by narrowing its quiescence search.
constexpr std::uint64_t kFirstDepthNodes = 300'000;
constexpr std::uint64_t kLateFirstDepthNodes = 10'000;

}  // namespace

Setting depth_setting(std::int64_t initial) {
  return {"depth", "Depth",
          "How many plies to look ahead; a ply is one move by one side. Each extra ply multiplies "
          "the work.",
          IntegerRange{.min = 1, .max = kMaxDepth, .logarithmic = true, .allows_none = true},
          initial};
}

Setting timeout_setting(std::int64_t initial) {
  return {"timeout_ms", "Timeout",
          "The longest that it may think, in milliseconds. It then plays the best move that it "
          "has. At 0 it moves at once.",
          IntegerRange{.min = 0,
                       .max = 3'600'000,
                       .unit = Unit::Milliseconds,
                       .logarithmic = true,
                       .allows_none = true},
          initial};
}

Setting nodes_setting(std::int64_t initial) {
  return {
      "nodes", "Node limit",
      "The most positions that it may visit. Unlike a timeout, this gives the same strength on "
      "any machine.",
      IntegerRange{.min = 1, .max = 1'000'000'000'000, .logarithmic = true, .allows_none = true},
      initial};
}

Setting table_size_setting(std::int64_t initial) {
  return {"tt_mb", "Table size",
          "Memory, in MiB, for the transposition table, which remembers searched positions. More "
          "helps only once the table fills up.",
          IntegerRange{.min = 1, .max = 65'536, .unit = Unit::Megabytes, .logarithmic = true},
          initial};
}

Setting threads_setting(std::int64_t most) {
  return {"threads", "Threads",
          most == 1 ? "This search runs on one thread."
                    : "How many threads search at once, up to one for each core. With more than "
                      "one, results vary from run to run.",
          IntegerRange{.min = 1, .max = most, .logarithmic = true}, std::int64_t{1}};
}

int usable_threads(int wanted) { return std::min(wanted, platform::usable_cores()); }

Limits Limits::from(const Settings& settings) {
  const auto read = [&](std::string_view key) {
    return settings.has(key) ? settings.integer(key) : kNoLimit;
  };
  return {.depth = static_cast<int>(std::min<std::int64_t>(read("depth"), kMaxDepth)),
          .nodes = read("nodes"),
          .timeout_ms = read("timeout_ms")};
}

Budget::Budget(const Limits& limits, const SearchControl& control, Snapshot snapshot)
    : limits_(limits), control_(&control), snapshot_(std::move(snapshot)) {
  if (const auto& clock = control.clock) {
    limits_.timeout_ms =
        std::min(limits.timeout_ms, limits.plans_own_time ? clock->most_ms() : clock->share_ms());
  }
}

void Budget::finish_first_depth() {
  if (std::exchange(in_first_depth_, false)) next_check_ = 0;
}

bool Budget::check(std::uint64_t nodes) {
  nodes_ = nodes;
  const double now = seconds();
  const auto node_limit = static_cast<std::uint64_t>(limits_.nodes);
  const double timeout = static_cast<double>(limits_.timeout_ms) / 1000;
  const bool slow = static_cast<bool>(control_->evaluate);
  const bool late = now >= timeout || control_->stop.stop_requested();
  const bool must_go_on = in_first_depth_ && !slow && !control_->abandon.stop_requested();
  if (stopped_ || nodes >= node_limit || (late && !must_go_on)) {
    stopped_ = true;
    next_check_ = 0;
    return true;
  }
  // With another program evaluating, any one step may use up the time.
  next_check_ = std::min(nodes + (slow ? 1 : kStepsBetweenChecks), node_limit);
  if (slow) uncounted_steps_ = kStepsBetweenChecks - 1;
  if (in_first_depth_ && nodes > (late ? kLateFirstDepthNodes : kFirstDepthNodes)) {
    quiescence_nodes_ = 0;
  }

  if (control_->on_progress && !late && now >= next_report_) {
    next_report_ = now + kSecondsBetweenReports;
    SearchReport report = snapshot_();
    report.progress = std::max({report.progress, now / timeout,
                                static_cast<double>(nodes) / static_cast<double>(node_limit)});
    control_->on_progress(report);
  }
  return false;
}

}  // namespace ply
