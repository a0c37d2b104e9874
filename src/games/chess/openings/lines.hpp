#pragma once

#include <string_view>
#include <vector>

#include "games/chess/openings/openings.hpp"

namespace ply::chess {

struct OpeningLine {
  OpeningName opening;
  std::string_view moves;  // from the start, in SAN
};

/// No two end in the same position.
std::vector<OpeningLine> opening_lines();

}  // namespace ply::chess
