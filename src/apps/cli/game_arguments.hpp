#pragma once

#include <string_view>
#include <vector>

#include "apps/cli/command.hpp"
#include "play/game_module.hpp"

namespace ply::cli {

/// GAME, followed by `more`.
std::vector<Parameter> game_parameters(std::vector<Parameter> more = {});
/// GAME, --position and --moves, followed by `more`.
std::vector<Parameter> position_parameters(std::vector<Parameter> more = {});
Parameter player_parameter(std::string name);

// All of these throw InputError.
const GameModule& given_game(const Arguments& arguments);
Position given_position(const Arguments& arguments);
/// As given_position, but refuses a game that is over.
Position given_unfinished_position(const Arguments& arguments);
/// Parses a spec, refusing the human.
PlayerSpec parse_ai(const GameModule& game, std::string_view spec);

}  // namespace ply::cli
