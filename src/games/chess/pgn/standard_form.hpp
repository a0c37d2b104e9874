#pragma once

#include <cstddef>

#include "games/chess/pgn/game.hpp"

namespace ply::chess::pgn {

/// Other programs refuse a null move in the main line, so this keeps there only the part from ply
/// `first` to the next null move. Earlier moves become a comment, and later ones a variation.
Game standard_form(Game game, std::size_t first);

}  // namespace ply::chess::pgn
