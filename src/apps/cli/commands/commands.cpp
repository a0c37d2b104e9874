#include "apps/cli/commands/commands.hpp"
#include "games/commands/catalog.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands{
      {"players", "List a game's players and their settings", players_command},
      {"show", "Draw a position, with its legal moves or its result", show_command},
      {"best", "Ask an AI for its move, and what the search cost", best_command},
      {"analyse", "Score every legal move, and say why", analyse_command},
      {"evaluate", "Take a position's evaluation apart, term by term", evaluate_command},
      {"review",
       "Mark each move of a game, and name the one that decided it",
       review_command,
       {"review games.pgn --number 3"}},
      {"puzzles",
       "Make puzzles from the mistakes in a file's games",
       puzzles_command,
       {"puzzles games.pgn"}},
      {"read",
       "List the games in a PGN file or a save, and check their moves",
       read_command,
       {"read games.pgn", "read old.pgn --encoding windows-1252 --json", "read saved.json"}},
      {"convert",
       "Write the games of a file as PGN or as a save",
       convert_command,
       {"convert games.pgn --out games.json",
        "convert old.pgn --encoding windows-1252 --out new.pgn"}},
      {"games",
       "List the games in the arcade's library, or export them",
       games_command,
       {"games", "games --out my-games.json"}},
      {"compare", "Put one position to several AIs, and set their costs side by side",
       compare_command},
      {"perft", "Count the ways to play a number of plies", perft_command},
      {"match", "Play two AIs against each other and rate the first", match_command},
      {"tournament", "Play several AIs against each other, and rank them", tournament_command},
      {"suite", "Count the test positions in which an AI finds the right move", suite_command},
      {"train", "Train a learner and save it", train_command},
      {"audit", "Find every way to beat a learner", audit_command}};
  for (const GameCommands& game : all_game_commands()) {
    for (const Command& own : game.commands) commands.emplace_back(own).game = game.game->id;
  }
  commands.push_back({"bench",
                      "Measure the searches against each other",
                      bench_command,
                      {"bench heuristics timeout --seed 1 --json"}});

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
