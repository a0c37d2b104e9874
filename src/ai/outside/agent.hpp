#pragma once

#include <string>

#include "ai/player_spec.hpp"

namespace ply::outside {

/// `agent`, which seats the user's own program in the game with that id.
PlayerType agent_type(const std::string& game);

/// Gives a generic search the setting `evaluator`: a program in place of its evaluation.
void add_evaluator(PlayerType& search, const std::string& game);

}  // namespace ply::outside
