#pragma once

#include "terminal/game_commands.hpp"

namespace ply::cli {

GameCommands chess_commands();

void chess_tune_command(CLI::App& command, const Parse& parse);
/// Reads EPD with `bm` or `am`.
SuiteReader chess_suite_reader();

}  // namespace ply::cli
