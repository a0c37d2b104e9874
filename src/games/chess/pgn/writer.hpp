#pragma once

#include <ctime>
#include <string>

#include "games/chess/pgn/game.hpp"

namespace ply::chess::pgn {

/// The game in PGN's export format, with the blank line that parts it from the next. Result,
/// Termination, SetUp and FEN follow from the game, whatever its tags say.
std::string write(const Game& game);

/// The local day, as the Date tag takes it.
std::string date_of(std::time_t time);

}  // namespace ply::chess::pgn
