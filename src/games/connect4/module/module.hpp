#pragma once

#include "play/game_module.hpp"

namespace ply::connect4 {

const GameModule& game_module();

}  // namespace ply::connect4
