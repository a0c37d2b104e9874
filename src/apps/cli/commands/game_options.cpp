#include "apps/cli/commands/game_options.hpp"

#include "games/commands/catalog.hpp"

namespace ply::cli {

void add_game_option(CLI::App& command, std::string& game) {
  std::vector<std::string> ids;
  for (const GameModule* each : all_games()) ids.push_back(each->id);
  command.add_option("GAME", game, "One of " + join(ids))->required();
}

void add_position_options(CLI::App& command, std::string& game, PositionOptions& start) {
  add_game_option(command, game);
  std::vector<std::string> examples;
  for (const GameCommands& each : all_game_commands()) examples.push_back(each.position_example);
  start.bind(command,
             join(std::span(examples).first(examples.size() - 1)) + " or " + examples.back());
  add_variant_option(command, start.variant, all_games());
}

void add_player_option(CLI::App& command, const std::string& name, std::string& spec) {
  add_value(command, name, "SPEC", spec,
            "An AI, as NAME[:key=value,...]; 'players GAME' lists them")
      ->required();
}

void add_encoding_option(CLI::App& command, std::optional<std::string>& encoding) {
  add_value(command, "--encoding", "NAME", encoding,
            "The file's encoding, such as windows-1252 (default: UTF-8)");
}

void add_games_file_options(CLI::App& command, std::string& path,
                            std::optional<std::string>& encoding) {
  command.add_option("FILE", path, "A PGN file, or a save of the arcade")->required();
  add_encoding_option(command, encoding);
}

PlayerSpec parse_ai(const GameModule& game, std::string_view spec) {
  PlayerSpec player = game.parse_player(spec);
  if (!player.is_human()) return player;
  std::vector<std::string> names;
  for (const PlayerType& type : game.players) {
    if (!PlayerSpec(type).is_human()) names.push_back(type.name);
  }
  throw InputError(
      fmt::format("{} plays only in the window; the AIs are {}", in_quotes(spec), join(names)));
}

const learn::Environment& environment_of(const GameModule& game) {
  if (game.environment) return *game.environment;
  std::vector<std::string> ids;
  for (const GameModule* each : all_games()) {
    if (each->environment) ids.push_back(each->id);
  }
  throw InputError(fmt::format("{} has no learners; use {}", game.id, join(ids)));
}

}  // namespace ply::cli
