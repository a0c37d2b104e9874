#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "arena/crosstable.hpp"

namespace ply {

/// The logistic (Bradley-Terry) ratings under which the distinct games are most likely. Each player
/// also has about one imagined draw, shared among its rivals, so that a perfect score is finite.
std::vector<std::optional<Rating>> fit_ratings(std::size_t players,
                                               std::span<const Pairing> pairings);

}  // namespace ply
