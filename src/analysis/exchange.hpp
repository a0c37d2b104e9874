#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "analysis/analysis_config.hpp"

namespace ply::analysis {

/// What a line does to the material, for the side that plays its first move.
struct Exchange {
  /// The moves of the line that it takes.
  std::size_t plies = 0;
  /// Indexes into AnalysisConfig::pieces, the most valuable first.
  std::vector<std::size_t> won{};
  std::vector<std::size_t> lost{};
  /// The worth of `won` less that of `lost`, and the side's whole lead afterwards.
  int gain = 0;
  int lead = 0;
  /// The piece that the side which gains has got by a promotion.
  std::optional<std::size_t> promoted{};
};

/// Material counts only where the captures have ended, and only if the rest of the line keeps it.
/// None if the line leaves it level.
std::optional<Exchange> exchange_in(const AnalysisConfig& config, const Position& position,
                                    std::span<const Move> line);

}  // namespace ply::analysis
