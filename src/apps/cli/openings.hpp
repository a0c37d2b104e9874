#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "play/game_module.hpp"

namespace ply::cli {

inline constexpr std::size_t kMaxOpeningsMb = 32;
inline constexpr std::size_t kMaxOpenings = 500'000;

struct Openings {
  std::vector<Position> positions;  // at least one; none is finished
  std::vector<std::string> notes;   // on text that was skipped
};

/// Reads a file of games, each of which gives its last position. Any other text has a position a
/// line: as --position takes it, or as moves from the start. `name` is that of the file, and
/// `variant` that of its lines.
/// Throws InputError with the number of the first bad game or line.
Openings parse_openings(const GameModule& game, std::string_view text, std::string_view name = {},
                        std::string_view variant = {});

}  // namespace ply::cli
