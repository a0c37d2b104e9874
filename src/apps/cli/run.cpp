#include "apps/cli/run.hpp"

#include "apps/cli/commands/commands.hpp"
#include "games/commands/catalog.hpp"
#include "terminal/program.hpp"

namespace ply::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands{players_command(), show_command(),   best_command(),
                                analyse_command(), review_command(), read_command(),
                                compare_command(), perft_command(),  match_command(),
                                train_command(),   audit_command()};
  std::ranges::move(merged_game_commands(all_game_commands()), std::back_inserter(commands));
  commands.push_back(bench_command());

  for (Command& command : commands) {
    for (const GameCommands& game : all_game_commands()) {
      std::ranges::copy_if(
          game.examples, std::back_inserter(command.examples),
          [&](const std::string& words) { return words.starts_with(command.name + ' '); });
    }
  }
  return commands;
}

int run(std::span<const char* const> argv, const Streams& streams) {
  return run_program(argv, all_commands(), streams);
}

}  // namespace ply::cli
