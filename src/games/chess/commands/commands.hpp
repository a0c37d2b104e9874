#pragma once

#include "terminal/game_commands.hpp"

namespace ply::cli {

GameCommands chess_commands();

Command chess_tune_command();
BenchSection engine_section();

}  // namespace ply::cli
