#pragma once

#include "games/chess/board.hpp"

namespace ply::chess::engine {

/// How much of the leader's advantage counts, from 0 to kFullScale, where the defender stands as
/// the books say that it should. The search still finds the exceptions, which lead out of a rule.
int fortress_scale(const Board& board, Side leader);

}  // namespace ply::chess::engine
