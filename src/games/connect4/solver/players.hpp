#pragma once

#include "ai/player_spec.hpp"

namespace ply::connect4 {

/// The player `solver`, with its settings.
PlayerType solver_type();

/// Gives a search the setting `endgame`, and makes it hand over to the solver accordingly.
void add_endgame_solver(PlayerType& search);

}  // namespace ply::connect4
