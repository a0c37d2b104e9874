#pragma once

#include "terminal/options.hpp"

namespace ply::cli {

/// --threads and --tt-mb. The value that `table_mb` starts with is shown as its default.
inline void add_solver_options(CLI::App& command, int& threads, int& table_mb) {
  add_integer(command, "--threads", threads, 1, 64, "Threads to search on (default: 1)");
  add_integer(command, "--tt-mb", table_mb, 1, 65'536,
              fmt::format("The table's size in MiB (default: {})", table_mb));
}

}  // namespace ply::cli
