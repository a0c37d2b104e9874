#pragma once

#include "terminal/game_commands.hpp"
#include "terminal/options.hpp"

namespace ply::cli {

GameCommands connect4_commands();

void connect4_solve_command(CLI::App& command, const Parse& parse);
void connect4_book_command(CLI::App& command, const Parse& parse);
void connect4_tune_command(CLI::App& command, const Parse& parse);
/// Reads Pascal Pons's lines of moves and a score.
SuiteReader connect4_suite_reader();

/// --threads and --tt-mb. The value that `table_mb` starts with is shown as its default.
inline void add_solver_options(CLI::App& command, int& threads, int& table_mb) {
  add_number(command, "--threads", threads, 1, 64, "Threads to search on (default: 1)");
  add_number(command, "--tt-mb", table_mb, 1, 65'536,
             fmt::format("The table's size in MiB (default: {})", table_mb));
}

}  // namespace ply::cli
