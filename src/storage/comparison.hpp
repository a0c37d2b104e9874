#pragma once

#include <optional>
#include <string_view>

#include "rules/game_tree.hpp"

// A record's result and names, and how it compares with an earlier record of the same game.
namespace ply::storage {

/// The tag that names a side's player, in any game.
constexpr std::string_view name_tag(Side side) { return side == Side::First ? "White" : "Black"; }
/// "1-0", "0-1", "1/2-1/2" or "*".
std::string_view result_text(const std::optional<Outcome>& outcome);

/// Whether both are of one kind of game, and start from one position.
bool same_start(const GameTree& one, const GameTree& other);

/// Whether both have the same lines, notes, tags and result, wherever their bookmarks are.
bool same_record(const GameTree& one, const GameTree& other);

/// Whether `game` may be written over `stored`: it has its start and, if that is finished, its main
/// line and its result.
bool may_replace(const GameTree& stored, const GameTree& game);

}  // namespace ply::storage
