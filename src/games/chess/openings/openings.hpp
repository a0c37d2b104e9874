#pragma once

#include <optional>
#include <string_view>

#include "games/chess/board.hpp"

namespace ply::chess {

struct OpeningName {
  std::string_view eco;   // "B90"
  std::string_view name;  // "Sicilian Defense: Najdorf Variation"
};

/// The name of exactly this position, by whatever moves it was reached. A game's opening is the
/// last of its positions that has one. Chess960 has none.
std::optional<OpeningName> opening_named(const Board& board);

/// How many of the named lines pass through a position or end in it.
int named_lines_through(const Board& board);

}  // namespace ply::chess
