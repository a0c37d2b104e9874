#pragma once

#include "core/rng.hpp"
#include "rules/time_left.hpp"

namespace ply::chess::people {

/// How long a person would think at that ply of a game, over a move on which that share of people
/// agree. It never risks the clock.
double deliberation_seconds(const TimeLeft& clock, int ply, double agreement, Rng& rng);

}  // namespace ply::chess::people
