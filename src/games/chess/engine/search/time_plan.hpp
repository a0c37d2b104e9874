#pragma once

#include <cstdint>

#include "games/chess/engine/search/searcher.hpp"
#include "rules/time_left.hpp"

namespace ply::chess::engine {

/// How long to think about one move of a game with clocks.
class TimePlan {
 public:
  explicit TimePlan(const TimeLeft& clock);

  /// The search is cut off here, wherever it stands.
  std::int64_t limit_ms() const { return limit_ms_; }

  /// Call after each depth. An obvious move is played early; a changing mind or a falling value
  /// earns more time.
  bool is_enough(const RootMove& best, std::uint64_t nodes, double seconds);

 private:
  double aim_ms_;
  std::int64_t limit_ms_;
  Move last_best_ = Move::None;
  int steady_depths_ = 0;
  double usual_value_ = 0;
};

}  // namespace ply::chess::engine
