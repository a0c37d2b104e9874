#pragma once

#include "terminal/game_commands.hpp"

namespace ply::cli {

GameCommands tictactoe_commands();

BenchSection textbook_section();
BenchSection learning_section();

}  // namespace ply::cli
