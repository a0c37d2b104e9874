#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ai/learn/observation.hpp"

namespace ply::learn {

/// The results of an exam, taken after some games of training.
struct CurvePoint {
  std::int64_t games = 0;
  PerEnding<int> results;

  /// From 0 to 100.
  double percent(Ending ending) const;
  bool operator==(const CurvePoint&) const = default;
};

/// By rising number of games.
using Curve = std::vector<CurvePoint>;

/// The least count from `games` up at which a point is kept for good: ten to each power of ten.
std::int64_t checkpoint_from(std::int64_t games);

/// Makes `point` the last. It replaces one that is as late, or was not at a checkpoint.
void extend(Curve& curve, const CurvePoint& point);

/// "Won", "Drawn", "Lost", "Illegal"
std::string_view heading_of(Ending ending);

std::string curve_csv(const Curve& curve);

}  // namespace ply::learn
