#include <iostream>

#include "apps/cli/commands/commands.hpp"
#include "platform/environment.hpp"
#include "platform/signals.hpp"

int main(int argc, char** argv) {
  ply::platform::survive_file_size_limit();
  return ply::cli::run({argv, static_cast<std::size_t>(argc)},
                       {std::cin, std::cout, std::cerr, ply::platform::error_output_is_terminal()});
}
