#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "rules/game_tree.hpp"

namespace ply::chess::pgn {

/// The game in PGN's export format, with the blank line that parts it from the next. Result, SetUp,
/// FEN, PlyCount and Termination follow from the game, whatever its tags say. A game whose players
/// are known gets their names, and today's date, where its tags give none. Throws InputError for
/// variations that are nested too deeply to be read back.
std::string write(const GameTree& game);

/// With each move's score, depth and time as its comment, and `ending` after the last. A player of
/// our own is named by its spec.
std::string write_match_game(GameTree game, std::string_view ending);

/// The main line's first `plies` moves, with their notes and variations.
std::string write_moves(const GameTree& game, std::size_t plies);

}  // namespace ply::chess::pgn
