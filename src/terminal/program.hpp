#pragma once

#include <span>

#include "terminal/command.hpp"

namespace ply::cli {

/// Runs the command that `argv` names after the program's own name, or answers --help or
/// --version. Returns the exit status: 0 done, 1 failed, 2 bad input.
int run_program(std::span<const char* const> argv, std::span<const Command> commands,
                const Streams& streams);

}  // namespace ply::cli
