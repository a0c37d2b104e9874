#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ply::tune {

/// How often the pattern that one weight prices occurs: one side's count less the other's.
struct Feature {
  std::uint16_t index = 0;
  std::int16_t count = 0;
};

/// The shares that a weight's two values have in one position. They usually sum to 1.
struct Taper {
  float early = 1;
  float late = 0;
};

/// A position, as the fitter sees it.
struct Example {
  std::span<const Feature> features;
  Taper taper;
  float target = 0;  // the score that the side should expect: 0 for a loss, 1 for a win
};

/// Examples, packed so that millions fit in memory.
class Examples {
 public:
  void add(const Example& example) {
    rows_.push_back({features_.size(), static_cast<std::uint32_t>(example.features.size()),
                     example.taper, example.target});
    features_.insert(features_.end(), example.features.begin(), example.features.end());
  }

  std::size_t size() const { return rows_.size(); }

  Example operator[](std::size_t index) const {
    const Row& row = rows_[index];
    return {std::span(features_).subspan(row.first, row.count), row.taper, row.target};
  }

 private:
  struct Row {
    std::size_t first;
    std::uint32_t count;
    Taper taper;
    float target;
  };

  std::vector<Row> rows_;
  std::vector<Feature> features_;
};

}  // namespace ply::tune
