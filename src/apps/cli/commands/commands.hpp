#pragma once

#include <span>
#include <vector>

#include "terminal/game_commands.hpp"

namespace ply::cli {

/// In the order of --help.
std::vector<Command> all_commands();

/// The whole of plyground-cli. `argv` starts with the program's name.
/// Returns the exit status: 0 done, 1 failed, 2 bad input.
int run(std::span<const char* const> argv, const Streams& streams);

// Each command is defined in the file of its name.
void players_command(CLI::App& command, const Parse& parse);
void show_command(CLI::App& command, const Parse& parse);
void best_command(CLI::App& command, const Parse& parse);
void analyse_command(CLI::App& command, const Parse& parse);
void evaluate_command(CLI::App& command, const Parse& parse);
void review_command(CLI::App& command, const Parse& parse);
void puzzles_command(CLI::App& command, const Parse& parse);
void read_command(CLI::App& command, const Parse& parse);
void convert_command(CLI::App& command, const Parse& parse);
void games_command(CLI::App& command, const Parse& parse);
void compare_command(CLI::App& command, const Parse& parse);
void perft_command(CLI::App& command, const Parse& parse);
void match_command(CLI::App& command, const Parse& parse);
void tournament_command(CLI::App& command, const Parse& parse);
void suite_command(CLI::App& command, const Parse& parse);
void train_command(CLI::App& command, const Parse& parse);
void audit_command(CLI::App& command, const Parse& parse);
void bench_command(CLI::App& command, const Parse& parse);

// The sections of `bench` that measure every game.
BenchSection heuristics_section();
BenchSection timeout_section();
BenchSection agent_section();

}  // namespace ply::cli
