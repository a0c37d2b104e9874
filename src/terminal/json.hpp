#pragma once

#include <iosfwd>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>

#include "ai/player.hpp"

namespace ply::cli {

using Json = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8 become U+FFFD, so that the result is always valid.
std::string json_text(const Json& json);
void print_json(std::ostream& out, const Json& json);

Json move_ids(const Position& position, std::span<const Move> moves);
Json score_json(const std::optional<Score>& score);
/// `result` and `reason`, both null while the game goes on.
Json outcome_json(const std::optional<Outcome>& outcome);
/// The move and all statistics of a search that started from `position`.
Json decision_json(const Position& position, const Decision& decision);

}  // namespace ply::cli
