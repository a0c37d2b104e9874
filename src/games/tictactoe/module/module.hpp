#pragma once

#include "play/game_module.hpp"

namespace ply::tictactoe {

const GameModule& game_module();

}  // namespace ply::tictactoe
