#pragma once

#include "analysis/searches/typed_tree.hpp"
#include "play/game_module.hpp"

namespace ply::analysis {

/// Typed trees as a game for the generic searches, which is in no catalog. Its `parse_position`
/// reads a tree, and it starts at a textbook's example.
const GameModule& typed_tree_game();

Position position_in(const TypedTree& tree);

/// One of that game's searches, set to go from left to right and down to the leaves.
PlayerSpec left_to_right(const PlayerType& type);

}  // namespace ply::analysis
