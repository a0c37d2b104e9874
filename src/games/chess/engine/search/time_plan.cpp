#include "games/chess/engine/search/time_plan.hpp"

namespace ply::chess::engine {
namespace {

/// Left on the clock where possible, since a busy machine can stall a program again and again.
constexpr double kCushionMs = 300;
constexpr int kMovesAhead = 22;

}  // namespace

TimePlan::TimePlan(const TimeLeft& clock) {
  const auto own = static_cast<double>(clock.own_ms);
  // As the cushion wears thin, the increment goes to restore it.
  const double comfort = std::clamp(2 * own / kCushionMs - 1, 0.0, 1.0);
  const double increment = comfort * static_cast<double>(clock.increment_ms);
  const double spare = std::max(own - kCushionMs, own / 8);
  const int moves = std::clamp(clock.moves_to_go.value_or(kMovesAhead), 1, kMovesAhead - 1) + 1;
  aim_ms_ = spare / moves + 0.6 * increment;
  const double limit = std::min(4 * aim_ms_, 0.5 * spare + 0.6 * increment);
  limit_ms_ = std::clamp<std::int64_t>(static_cast<std::int64_t>(limit) + 1, 0, clock.most_ms());
}

bool TimePlan::is_enough(const RootMove& best, std::uint64_t nodes, double seconds) {
  if (last_best_ == Move::None) usual_value_ = best.value;
  steady_depths_ = best.move == last_best_ ? steady_depths_ + 1 : 0;
  last_best_ = best.move;
  const double fall = usual_value_ - best.value;
  usual_value_ -= fall / 3;

  const double share_of_work = static_cast<double>(best.nodes) / static_cast<double>(nodes + 1);
  const double for_rivals = 1.9 - 1.35 * share_of_work;
  const double for_doubt = 1.25 - 0.06 * std::min(steady_depths_, 7);
  const double for_falling_value = std::clamp(1 + fall / 100, 0.9, 1.5);
  return 1000 * seconds >= 0.85 * aim_ms_ * for_rivals * for_doubt * for_falling_value;
}

}  // namespace ply::chess::engine
