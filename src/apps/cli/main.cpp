#include <iostream>

#include "apps/cli/commands/commands.hpp"
#include "platform/environment.hpp"

int main(int argc, char** argv) {
  ply::platform::prepare_program();
  return ply::cli::run({argv, static_cast<std::size_t>(argc)},
                       {std::cin, std::cout, std::cerr, ply::platform::error_output_is_terminal()});
}
