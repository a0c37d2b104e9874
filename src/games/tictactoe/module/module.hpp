#pragma once

#include "match/game_module.hpp"

namespace ply::tictactoe {

const GameModule& game_module();

}  // namespace ply::tictactoe
