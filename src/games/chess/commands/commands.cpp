#include "games/chess/commands/commands.hpp"

#include "games/chess/module/module.hpp"

namespace ply::cli {

GameCommands chess_commands() {
  return {
      .game = &chess::game_module(),
      .position_example = "a FEN",
      .examples = {"players chess pvs --json", "show chess --moves \"e4 e5 Nf3\"",
                   "best chess --moves \"e4 e5\" --player deepening:timeout_ms=500 --json",
                   "analyse chess --moves \"e4 e5 Qh5 Nc6 Bc4\" --player engine:depth=8",
                   "review chess --moves \"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#\"",
                   "compare chess --preset heuristics --csv heuristics.csv",
                   "perft chess --depth 5",
                   ("match chess level:n=10 uci:cmd=glaurung --games 400 --tc 2+0.02 "
                    "--openings book.epd --out games.pgn"),
                   "match chess pvs pvs:null_move=off --games 20000 --tc 1+0.01 --sprt 0,10"},
      .commands = {chess_tune_command()},
      .bench_sections = {engine_section()},
      .heuristics_workload = {.depth = 5, .opening_plies = 8, .positions = 20},
  };
}

}  // namespace ply::cli
