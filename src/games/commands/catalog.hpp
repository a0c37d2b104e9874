#pragma once

#include <span>

#include "terminal/game_commands.hpp"

namespace ply::cli {

/// What each game adds to plyground-cli, in the order of the lobby.
std::span<const GameCommands> all_game_commands();

}  // namespace ply::cli
