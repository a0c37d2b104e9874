#include <unistd.h>

#include <iostream>

#include "apps/cli/run.hpp"

int main(int argc, char** argv) {
  return ply::cli::run({argv, static_cast<std::size_t>(argc)},
                       {std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0});
}
