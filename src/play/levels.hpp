#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/game_module.hpp"

namespace ply {

/// Adds `level`, whose n picks one of `presets`: specs of players that the game has, weakest
/// first. Call it after adding those and before taking any spec, as it reorders the players.
void add_levels(GameModule& game, std::vector<std::string> presets, int initial);

int level_count(const GameModule& game);
/// `level` runs from 1 to level_count().
PlayerSpec level_player(const GameModule& game, int level);
/// None for any other player, and for a level with a setting overridden.
std::optional<int> plain_level(const PlayerSpec& player);

}  // namespace ply
