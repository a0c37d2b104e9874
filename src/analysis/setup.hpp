#pragma once

#include <string_view>

#include "analysis/analysis_config.hpp"
#include "play/game_module.hpp"
#include "rules/game_tree.hpp"

namespace ply::analysis {

/// Reads a position, or moves from the start. Throws InputError.
GameTree read_game(const GameModule& game, std::string_view text, std::string_view variant = {});

/// Puts a piece, or Arrangement::kEmpty, in a cell. Where pieces fall, they then do.
void place(const SetupKit& kit, Arrangement& arrangement, int cell, char letter);

}  // namespace ply::analysis
