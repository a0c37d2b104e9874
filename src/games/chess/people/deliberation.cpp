#include "games/chess/people/deliberation.hpp"

#include <algorithm>
#include <cmath>

namespace ply::chess::people {
namespace {

/// People think longer in slow games, but nobody wants to wait for a program that only pretends to.
constexpr double kLongestUsualSeconds = 8;
constexpr double kLongestSeconds = 20;

/// People reach their full pace about here.
constexpr double kPliesOfWarmingUp = 28;

}  // namespace

double deliberation_seconds(const TimeLeft& clock, int ply, double agreement, Rng& rng) {
  const double share = static_cast<double>(clock.share_ms()) / 1000;
  const double pace = std::min(0.1 + 0.9 * ply / kPliesOfWarmingUp, 1.0);
  const double doubt = 1.35 - 0.85 * agreement;
  // Near enough to a log-normal spread: most moves are quick, and a few take far longer.
  const double luck = std::exp(1.5 * (rng.unit() + rng.unit() + rng.unit() - 1.5));
  return std::min({std::min(share, kLongestUsualSeconds) * pace * doubt * luck, kLongestSeconds,
                   static_cast<double>(clock.most_ms()) / 4000});
}

}  // namespace ply::chess::people
