#pragma once

#include "match/analysis/guide.hpp"

namespace ply::connect4 {

const analysis::Guide& guide();

}  // namespace ply::connect4
