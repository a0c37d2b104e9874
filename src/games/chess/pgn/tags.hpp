#pragma once

#include <optional>
#include <string_view>

#include "games/chess/pgn/parsed_game.hpp"

// What a game's tags mean.
namespace ply::chess::pgn {

/// The usual spelling of a well-known tag's name, which may be given in any case.
std::optional<std::string_view> known_tag(std::string_view name);

/// Whether a Variant tag still means the ordinary rules.
bool is_ordinary_chess(std::string_view variant);

/// A mate or stalemate on the board; otherwise the recorded result, with its likeliest reason.
std::optional<Outcome> outcome_of(const ParsedGame& record);

/// The value of the Termination tag.
std::string_view termination_of(const std::optional<Outcome>& outcome);

}  // namespace ply::chess::pgn
