#pragma once

#include <algorithm>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "play/game_module.hpp"
#include "terminal/command.hpp"
#include "terminal/progress_bar.hpp"
#include "terminal/suite.hpp"

namespace ply::cli {

/// How a value is written in the readable table.
enum class CellFormat : std::uint8_t { Text, Count, Seconds, Ratio };

struct BenchColumn {
  std::string key;
  std::string heading;
  CellFormat format = CellFormat::Text;
};

struct BenchRun {
  std::uint64_t seed = 0;
  bool quick = false;  // take fewer samples
  ProgressBar& progress;
};

/// A named part of `bench`.
struct BenchSection {
  std::string name;
  std::string title;
  std::vector<BenchColumn> columns;
  /// Returns an array of rows, each with the key of every column.
  nlohmann::ordered_json (*measure)(const BenchRun&) = nullptr;
  int order = 100;  // sections run from the lowest, and equals in the order of the catalog
};

/// The searches that the `heuristics` section makes of a game: none unless it has positions.
struct BenchWorkload {
  int depth = 0;
  int opening_plies = 0;
  int positions = 0;
};

/// Needs a sample. With an even number of them, it is the upper of the middle two.
inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

/// What one game adds to plyground-cli.
struct GameCommands {
  const GameModule* game = nullptr;
  std::string position_example;  // for the help of --position
  /// For the help of the commands that work on any game. Each starts with its command's name.
  std::vector<std::string> examples;
  /// Its own commands, such as `solve`. They do not bind GAME, and other games may use their names.
  std::vector<Command> commands;
  std::vector<BenchSection> bench_sections;
  BenchWorkload heuristics_workload;
  /// Makes the reader of its test suites. May be null.
  SuiteReader (*suite_reader)() = nullptr;
};

}  // namespace ply::cli
