#pragma once

#include "ai/report.hpp"

namespace ply::chess::engine {

inline constexpr int kBenchDepth = 13;

/// Searches some fixed positions, each with a fresh engine, and sums the nodes and the seconds.
/// On one thread the node count is a signature: any change to how the engine plays changes it.
SearchStats bench(int depth, int threads = 1);

}  // namespace ply::chess::engine
