#pragma once

#include "play/game_module.hpp"

namespace ply::chess {

/// Adds `uci`, which seats any outside engine, and `stockfish` where that is installed.
void add_outside_players(GameModule& game);

}  // namespace ply::chess
