#include "games/othello/commands/commands.hpp"

#include "games/othello/module/module.hpp"

namespace ply::cli {

GameCommands othello_commands() {
  return {.game = &othello::game_module(),
          .position_example = "OBF",
          .examples = {"best othello --moves f5d6c3 --player engine",
                       "suite othello fforum-1-19.obf --player engine:depth=6"},
          .commands = {{"solve",
                        "Find the exact value of positions",
                        othello_solve_command,
                        {"solve othello endings.obf --threads 2"}},
                       {"tune",
                        "Fit a game's evaluation to games or positions of its own",
                        othello_tune_command,
                        {"tune othello --games 20000 --out othello.weights"}}},
          .suite_reader = othello_suite_reader};
}

}  // namespace ply::cli
