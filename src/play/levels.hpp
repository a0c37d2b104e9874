#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/game_module.hpp"

namespace ply {

/// Adds `level`, whose n picks one of `presets`: specs of players that the game has, weakest
/// first. Call it after adding those and before taking any spec, as it reorders the players.
void add_levels(GameModule& game, std::vector<std::string> presets, int initial);

/// The Elo ratings of a game's levels, and the players between them.
struct LevelRatings {
  std::vector<int> of_levels;
  /// The ratings that can be asked for, and the spec of the player that has one of them.
  IntegerRange range;
  std::function<std::string(int)> preset;
};

/// Rates the levels, and gives `level` the setting `elo`, which wins over n. Call it right after
/// add_levels().
void add_ratings(GameModule& game, LevelRatings ratings);

int level_count(const GameModule& game);
/// `level` runs from 1 to level_count().
PlayerSpec level_player(const GameModule& game, int level);
/// None for any other player, and for a level with a setting overridden.
std::optional<int> plain_level(const PlayerSpec& player);

/// What rated_player() takes. None in a game without ratings.
std::optional<IntegerRange> rating_range(const GameModule& game);
/// `level:elo=N`. Throws InputError for a rating outside rating_range().
PlayerSpec rated_player(const GameModule& game, int elo);
/// Of a level that is chosen by n or by elo, with nothing else overridden, in a game with ratings.
std::optional<int> rating_of(const PlayerSpec& player);

}  // namespace ply
