#pragma once

#include "terminal/game_commands.hpp"

namespace ply::cli {

GameCommands tictactoe_commands();

}  // namespace ply::cli
