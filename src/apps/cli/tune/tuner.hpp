#pragma once

#include <string>
#include <vector>

#include "apps/cli/command.hpp"

namespace ply::cli {

/// One game's part of `tune`.
struct Tuner {
  std::string game;
  std::vector<Parameter> parameters;  // those that the other games do not take
  std::vector<std::string> examples;
  void (*run)(const Arguments&, const Streams&) = nullptr;
};

// Each is defined in the file of its game's name.
Tuner connect4_tuner();
Tuner chess_tuner();

inline std::vector<Tuner> all_tuners() { return {connect4_tuner(), chess_tuner()}; }

}  // namespace ply::cli
