#include <iostream>

#include "games/chess/uci/run.hpp"
#include "platform/environment.hpp"

int main(int argc, char** argv) {
  ply::platform::prepare_program();
  // The searching thread writes, so reading must not flush from this one.
  std::cin.tie(nullptr);
  return ply::uci::run({argv, static_cast<std::size_t>(argc)}, std::cin, std::cout, std::cerr);
}
