#include "games/connect4/commands/commands.hpp"

#include "games/connect4/module/module.hpp"

namespace ply::cli {

GameCommands connect4_commands() {
  return {
      .game = &connect4::game_module(),
      .position_example = "4453",
      .examples = {"players connect4", "show connect4 --position 4453 --json",
                   "train connect4 --player zero --against self --seconds 60 --out mine.zero",
                   "best connect4 --position 4453 --player pvs:depth=12",
                   "analyse connect4 --position 4453", "evaluate connect4 --position 4453 --json",
                   "review connect4 --moves 4453627",
                   "compare connect4 --position 4453 alphabeta:depth=8 pvs:depth=8 mcts",
                   "perft connect4 --position 4453 --depth 8 --json",
                   "tournament connect4 agents/ level:n=3 --games 10 --csv standings.csv",
                   "tournament connect4 alphabeta:depth=1..6 --games 100",
                   "suite connect4 Test_L2_R1 --player pvs:depth=8",
                   "match connect4 pvs:depth=6 alphabeta:depth=4 --games 100"},
      .commands = {{"solve",
                    "Find the exact value of positions",
                    connect4_solve_command,
                    {"solve connect4 positions.txt",
                     "solve connect4 positions.txt --no-book --cold --tt-mb 80"}},
                   {"book",
                    "Solve the Connect Four openings into a book",
                    connect4_book_command,
                    {"book connect4 --out connect4.book",
                     "book connect4 --position 444444 --out part.book"}},
                   {"tune",
                    "Fit a game's evaluation to games or positions of its own",
                    connect4_tune_command,
                    {"tune connect4 --positions 20000 --seed 1",
                     "tune connect4 --order --out order_weights.cpp"}}},
      .heuristics_workload = {.depth = 10, .opening_plies = 4, .positions = 20},
      .suite_reader = connect4_suite_reader,
  };
}

}  // namespace ply::cli
