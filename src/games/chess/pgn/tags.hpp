#pragma once

#include <optional>
#include <string_view>

#include "games/chess/castling.hpp"
#include "rules/game_tree.hpp"

// What a game's tags mean.
namespace ply::chess::pgn {

/// The usual spelling of a well-known tag's name, which may be given in any case.
std::optional<std::string_view> known_tag(std::string_view name);

/// The rules that a Variant tag names; none for a variant that is not played here.
std::optional<Rules> rules_named(std::string_view variant);

/// The recorded result, with the reason that the tags give. None where the board says as much.
std::optional<Outcome> verdict_of(const GameTree& game, std::string_view result);

/// Makes the tags say why the game ended, so that verdict_of() reads it back. Those that still fit
/// the outcome keep their wording.
void record_termination(GameInfo& info, const std::optional<Outcome>& outcome);

}  // namespace ply::chess::pgn
