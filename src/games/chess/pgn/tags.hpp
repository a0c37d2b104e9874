#pragma once

#include <optional>
#include <string_view>

#include "rules/game_tree.hpp"

// What a game's tags mean.
namespace ply::chess::pgn {

/// The usual spelling of a well-known tag's name, which may be given in any case.
std::optional<std::string_view> known_tag(std::string_view name);

/// Whether a Variant tag still means the ordinary rules.
bool is_ordinary_chess(std::string_view variant);

/// The recorded result with its likeliest reason, unless the board says as much.
std::optional<Outcome> verdict_of(const GameTree& game, std::string_view result);

/// The value of the Termination tag.
std::string_view termination_of(const std::optional<Outcome>& outcome);
/// Whether a game's own Termination tag, however it is worded, still fits its outcome.
bool termination_fits(const GameInfo& info, const std::optional<Outcome>& outcome);

}  // namespace ply::chess::pgn
