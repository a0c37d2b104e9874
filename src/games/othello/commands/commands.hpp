#pragma once

#include "terminal/game_commands.hpp"
#include "terminal/options.hpp"

namespace ply::cli {

GameCommands othello_commands();

void othello_solve_command(CLI::App& command, const Parse& parse);
void othello_tune_command(CLI::App& command, const Parse& parse);
/// Reads OBF with the margins of the moves: "... X; G8:+18; H1:+12;".
SuiteReader othello_suite_reader();

}  // namespace ply::cli
