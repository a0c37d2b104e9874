#pragma once

#include "rules/game_tree.hpp"

namespace ply::chess::pgn {

/// Nobody may pass in play, and other programs refuse a null move in the main line. This keeps
/// there only the longest part without one. Earlier moves become a comment, and later ones a
/// variation.
GameTree without_main_line_null_moves(GameTree game);

}  // namespace ply::chess::pgn
