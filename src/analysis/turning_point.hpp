#pragma once

#include <span>

#include "analysis/review.hpp"

namespace ply::analysis {

/// The winning chances below which a position can no longer be held.
inline constexpr double kHopeless = -0.5;

/// Sets a review's turning point and its summary. `positions` are those of its game.
void add_turning_point(const GameModule& game, std::span<const Position> positions, Review& review);

}  // namespace ply::analysis
