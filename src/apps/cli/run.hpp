#pragma once

#include <span>
#include <vector>

#include "terminal/command.hpp"

namespace ply::cli {

/// In the order of --help.
std::vector<Command> all_commands();

/// The whole of plyground-cli. `argv` starts with the program's name.
/// Returns the exit status: 0 done, 1 failed, 2 bad input.
int run(std::span<const char* const> argv, const Streams& streams);

}  // namespace ply::cli
