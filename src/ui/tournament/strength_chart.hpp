#pragma once

#include <span>

#include "arena/crosstable.hpp"
#include "arena/sweep.hpp"
#include "ui/figure/surface.hpp"

namespace ply::ui {

/// Elo against a setting, with its intervals: a curve for each of `sweeps` that has that key.
Figure strength_chart(std::span<const Sweep> sweeps, std::string_view key,
                      std::span<const PlayerSpec> players, std::span<const Standing> standings);

}  // namespace ply::ui
