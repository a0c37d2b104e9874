#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "apps/cli/json.hpp"
#include "apps/cli/progress_bar.hpp"

namespace ply::cli {

/// How a field is written in the readable table.
enum class Figure : std::uint8_t { Text, Count, Seconds, Ratio };

struct Field {
  std::string key;
  std::string heading;
  Figure figure = Figure::Text;
};

struct BenchRun {
  std::uint64_t seed = 0;
  bool quick = false;  // take fewer samples
  ProgressBar& progress;
};

/// A named part of `bench`.
struct Section {
  std::string name;
  std::string title;
  std::vector<Field> fields;
  /// Returns an array of rows, each with all the fields.
  Json (*measure)(const BenchRun&) = nullptr;
};

// Each is defined in the file of its name.
Section textbook_section();
Section heuristics_section();
Section timeout_section();
Section learning_section();
Section engine_section();

inline std::vector<Section> all_sections() {
  return {textbook_section(), heuristics_section(), timeout_section(), learning_section(),
          engine_section()};
}

/// Of at least one sample; the upper of the middle two of an even number.
inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

}  // namespace ply::cli
