#pragma once

#include "match/analysis/guide.hpp"

namespace ply::tictactoe {

const analysis::Guide& guide();

}  // namespace ply::tictactoe
