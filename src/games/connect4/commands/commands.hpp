#pragma once

#include "terminal/game_commands.hpp"
#include "terminal/options.hpp"
#include "terminal/solve.hpp"

namespace ply::cli {

GameCommands connect4_commands();

void connect4_solve_command(CLI::App& command, const Parse& parse);
void connect4_book_command(CLI::App& command, const Parse& parse);
void connect4_tune_command(CLI::App& command, const Parse& parse);
/// Reads Pascal Pons's lines of moves and a score.
SuiteReader connect4_suite_reader();

}  // namespace ply::cli
