#include "games/tictactoe/commands/commands.hpp"

#include "games/tictactoe/module/module.hpp"

namespace ply::cli {

GameCommands tictactoe_commands() {
  return {
      .game = &tictactoe::game_module(),
      .position_example = "x...o....",
      .examples =
          {"show tictactoe --position x...o....", "best tictactoe --player minimax:quick_wins=off",
           "analyse tictactoe --moves 12 --json", "review tictactoe --moves 1253749 --json",
           "compare tictactoe --preset textbook",
           "train tictactoe --player reward --against tactical --games 100000 --out a.learner",
           "train tictactoe --player qlearn --against self --games 1000 --out q.learner",
           "audit tictactoe --player qlearn:file=q.learner",
           "audit tictactoe --player reward:file=a.learner,draw=5", "bench textbook"},
      .bench_sections = {textbook_section(), learning_section()},
  };
}

}  // namespace ply::cli
