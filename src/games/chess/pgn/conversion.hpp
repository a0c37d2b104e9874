#pragma once

#include "games/chess/pgn/parsed_game.hpp"
#include "storage/collection.hpp"

// Between PGN's games and the arcade's.
namespace ply::chess::pgn {

/// `record` has no error. Its own warnings are left to the caller.
storage::LoadedGame loaded_game(const GameModule& chess, const ParsedGame& record);

/// With today's date, the players' specs as their names, and the clocks as comments, wherever
/// its tags do not say otherwise.
Game exported_game(const storage::SavedGame& saved);

/// The result after the last move, whether on the board or not.
std::optional<Outcome> final_outcome(const storage::SavedGame& saved);

/// Of a name that comes twice, the last value.
Tags tag_list(const std::vector<PlacedTag>& tags);

}  // namespace ply::chess::pgn
