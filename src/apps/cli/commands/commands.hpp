#pragma once

#include <vector>

#include "apps/cli/command.hpp"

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
Command solve_command();
Command book_command();
Command tune_command();
Command bench_command();

/// In the order of --help.
inline std::vector<Command> all_commands() {
  return {players_command(), show_command(),  best_command(),    analyse_command(),
          review_command(),  read_command(),  compare_command(), perft_command(),
          match_command(),   train_command(), audit_command(),   solve_command(),
          book_command(),    tune_command(),  bench_command()};
}

}  // namespace ply::cli
