#pragma once

#include "games/chess/pgn/record.hpp"
#include "match/saved/collection.hpp"

// Between PGN's games and the arcade's.
namespace ply::chess::pgn {

/// `record` has no error. Its own warnings are left to the caller.
saved::LoadedGame loaded_game(const GameModule& chess, const Record& record);

/// With today's date, the players' specs as their names, and the clocks as comments, wherever
/// its tags do not say otherwise.
Game exported_game(const saved::SavedGame& saved);

/// The result after the last move, whether on the board or not.
std::optional<Outcome> final_outcome(const saved::SavedGame& saved);

/// Of a name that comes twice, the last value.
saved::Tags tag_list(const std::vector<PlacedTag>& tags);

}  // namespace ply::chess::pgn
