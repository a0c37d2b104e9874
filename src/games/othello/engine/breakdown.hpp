#pragma once

#include "ai/breakdown.hpp"
#include "games/othello/engine/weights.hpp"

namespace ply::othello::engine {

/// The estimate, as the sum of each kind of pattern. A pattern's points are shared among its
/// squares.
Breakdown breakdown_of(const Weights& weights, Discs discs);

}  // namespace ply::othello::engine
