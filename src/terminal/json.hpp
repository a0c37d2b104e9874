#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <ostream>
#include <span>

#include "ai/player.hpp"
#include "terminal/command.hpp"

namespace ply::cli {

using Json = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8 become U+FFFD, so that the result is always valid.
std::string json_text(const Json& json);
void print_json(std::ostream& out, const Json& json);

/// Prints `json` under --json, and otherwise each piece of `text`.
void print_result(const Context& context, const Json& json, const auto&... text) {
  if (context.json) {
    print_json(context.out, json);
  } else {
    (context.out << ... << text);
  }
}

Json move_ids(const Position& position, std::span<const Move> moves);
Json score_json(const std::optional<Score>& score);
/// `result` and `reason`, both null while the game goes on.
Json outcome_json(const std::optional<Outcome>& outcome);
/// The move and all statistics of a search that started from `position`.
Json decision_json(const Position& position, const Decision& decision, const std::string& player,
                   std::uint64_t seed);

}  // namespace ply::cli
