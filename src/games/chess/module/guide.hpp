#pragma once

#include "match/analysis/guide.hpp"

namespace ply::chess {

const analysis::Guide& guide();

}  // namespace ply::chess
