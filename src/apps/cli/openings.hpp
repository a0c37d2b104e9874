#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/game_module.hpp"

namespace ply::cli {

inline constexpr std::size_t kMaxOpeningsMb = 32;
inline constexpr std::size_t kMaxOpenings = 500'000;

struct Openings {
  std::vector<Position> positions;   // at least one; none is finished
  std::optional<std::string> title;  // a first line that was skipped
};

/// Reads a position a line: as --position takes it, as EPD, or as moves from the start.
/// Throws InputError with the number of the first bad line.
Openings parse_openings(const GameModule& game, std::string_view text);

}  // namespace ply::cli
