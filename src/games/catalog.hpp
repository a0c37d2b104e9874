#pragma once

#include <span>
#include <string_view>

#include "play/game_module.hpp"

namespace ply {

/// Every game, in the order of the lobby.
std::span<const GameModule* const> all_games();

/// Throws InputError, naming the games.
const GameModule& find_game(std::string_view id);

}  // namespace ply
