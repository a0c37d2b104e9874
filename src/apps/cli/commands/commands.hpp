#pragma once

#include <span>
#include <vector>

#include "terminal/game_commands.hpp"

namespace ply::cli {

// Each is defined in the file of its name.
Command players_command();
Command show_command();
Command best_command();
Command analyse_command();
Command review_command();
Command read_command();
Command compare_command();
Command perft_command();
Command match_command();
Command train_command();
Command audit_command();
Command bench_command();

BenchSection heuristics_section();
BenchSection timeout_section();

/// One command for each name that the games use, which runs the version of the GAME given.
/// `games` must outlive them.
std::vector<Command> merged_game_commands(std::span<const GameCommands> games);

}  // namespace ply::cli
