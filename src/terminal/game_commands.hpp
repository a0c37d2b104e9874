#pragma once

#include <string>
#include <vector>

#include "play/game_module.hpp"
#include "terminal/bench.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

/// What one game adds to plyground-cli.
struct GameCommands {
  const GameModule* game = nullptr;
  std::string position_example;  // for the help of --position
  /// For the help of the commands that work on any game. Each starts with its command's name.
  std::vector<std::string> examples;
  /// Its own commands, such as `solve`. They do not bind GAME, and other games may use their names.
  std::vector<Command> commands;
  std::vector<BenchSection> bench_sections;
  BenchWorkload heuristics_workload;
};

}  // namespace ply::cli
