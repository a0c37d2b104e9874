#pragma once

#include <algorithm>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "terminal/progress_bar.hpp"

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

}  // namespace ply::cli
