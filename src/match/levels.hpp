#pragma once

#include <string>
#include <vector>

#include "match/game_module.hpp"

namespace ply {

/// Adds `level`, whose n picks one of `presets`: specs of players that the game has, weakest
/// first. Call it after adding those and before taking any spec, as it reorders the players.
void add_levels(GameModule& game, std::vector<std::string> presets, int initial);

}  // namespace ply
