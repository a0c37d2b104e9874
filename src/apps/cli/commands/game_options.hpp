#pragma once

#include <string>
#include <string_view>

#include "games/catalog.hpp"
#include "terminal/options.hpp"
#include "training/environment.hpp"

// The options of the commands that work on any game. Whatever reads one throws InputError.
namespace ply::cli {

void add_game_option(CLI::App& command, std::string& game);
/// GAME, --position, --moves and --variant.
void add_position_options(CLI::App& command, std::string& game, PositionOptions& start);
void add_player_option(CLI::App& command, const std::string& name, std::string& spec);
void add_encoding_option(CLI::App& command, std::optional<std::string>& encoding);
/// FILE and --encoding.
void add_games_file_options(CLI::App& command, std::string& path,
                            std::optional<std::string>& encoding);

/// Parses a spec, refusing the human.
PlayerSpec parse_ai(const GameModule& game, std::string_view spec);
/// Refuses a game that has no learners.
const learn::Environment& environment_of(const GameModule& game);

}  // namespace ply::cli
