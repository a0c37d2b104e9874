#pragma once

#include "ai/player_spec.hpp"

namespace ply::othello::engine {

PlayerType engine_type();
PlayerType solver_type();

}  // namespace ply::othello::engine
