#pragma once

#include "ai/player_spec.hpp"

namespace ply::connect4 {

/// `casual`, which errs as a beginner does: by not noticing a line.
PlayerType casual_type();

}  // namespace ply::connect4
