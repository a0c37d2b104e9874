#include "rules/time_left.hpp"

#include <algorithm>

namespace ply {
namespace {

/// Kept back for a thread that the system sets aside.
constexpr std::int64_t kReserveMs = 50;
constexpr int kMovesPlannedFor = 30;

std::int64_t beyond_reserve(std::int64_t ms) { return std::max<std::int64_t>(ms - kReserveMs, 0); }

}  // namespace

std::int64_t TimeLeft::most_ms() const { return beyond_reserve(own_ms) * 3 / 4; }

std::int64_t TimeLeft::share_ms() const {
  const int moves = std::clamp(moves_to_go.value_or(kMovesPlannedFor), 1, kMovesPlannedFor);
  return std::min(beyond_reserve(own_ms) / moves + increment_ms / 2, most_ms());
}

}  // namespace ply
