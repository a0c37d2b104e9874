#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "terminal/options.hpp"
#include "terminal/progress_bar.hpp"

// What `solve` is for any game that has a solver.
namespace ply::cli {

/// --threads and --tt-mb. The value that `table_mb` starts with is shown as its default.
void add_solver_options(CLI::App& command, int& threads, int& table_mb);

struct SolveFlags {
  std::string file;
  bool weak = false;
  bool cold = false;
  int threads = 1;
  int table_mb = 256;

  /// `example` is a position, for the help.
  void bind(CLI::App& command, std::string_view example);
};

/// For a search that shows its count of nodes on `bar` once it takes long.
SearchControl showing_nodes(ProgressBar& bar, const Streams& streams);

/// Prints what `answer` makes of each line of a file, or of standard input, that is not blank or a
/// comment. The lines for which it throws InputError are reported, and fail the command at its end.
void solve_lines(const std::string& path, const Context& context,
                 const std::function<std::string(std::string_view)>& answer);

}  // namespace ply::cli
