#pragma once

#include "terminal/game_commands.hpp"

namespace ply::cli {

GameCommands connect4_commands();

Command connect4_solve_command();
Command connect4_book_command();
Command connect4_tune_command();

}  // namespace ply::cli
