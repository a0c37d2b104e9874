#pragma once

#include <string_view>

#include "match/analysis/guide.hpp"
#include "match/game_module.hpp"

namespace ply::analysis {

/// Move numbers and a result are passed over. Throws InputError.
std::vector<Move> read_moves(const Position& from, std::string_view text);
/// Reads a position, or moves from the start. Throws InputError.
GameSoFar read_game(const GameModule& game, std::string_view text);

/// Puts a piece, or Arrangement::kEmpty, in a cell. Where pieces fall, they then do.
void place(const SetupKit& kit, Arrangement& arrangement, int cell, char letter);

}  // namespace ply::analysis
