#pragma once

#include "play/game_module.hpp"

namespace ply::chess {

const GameModule& game_module();

}  // namespace ply::chess
