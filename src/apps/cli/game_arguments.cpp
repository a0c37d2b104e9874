#include "apps/cli/game_arguments.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"

namespace ply::cli {

std::vector<Parameter> game_parameters(std::vector<Parameter> more) {
  std::vector<std::string> ids;
  for (const GameModule* game : all_games()) ids.push_back(game->id);
  more.insert(more.begin(), {"GAME", Arity::Required, "", "One of " + join(ids)});
  return more;
}

std::vector<Parameter> position_parameters(std::vector<Parameter> more) {
  more.insert(more.begin(),
              {{"--position", Arity::Optional, "P", "Where to start: x...o...., 4453 or a FEN"},
               {"--moves", Arity::Optional, "\"M M ...\"", "Moves to play from there"}});
  return game_parameters(std::move(more));
}

Parameter player_parameter(std::string name) {
  const char* value_name = name.starts_with('-') ? "SPEC" : "";
  return {std::move(name), Arity::Required, value_name,
          "An AI, as NAME[:key=value,...]; 'players GAME' lists them"};
}

const GameModule& given_game(const Arguments& arguments) {
  return find_game(arguments.text("GAME"));
}

Position given_position(const Arguments& arguments) {
  const GameModule& game = given_game(arguments);
  const Position start = arguments.has("--position")
                             ? game.parse_position(arguments.text("--position"))
                             : game.start_position();
  return start.after(arguments.text("--moves"));
}

Position given_unfinished_position(const Arguments& arguments) {
  Position position = given_position(arguments);
  if (const auto outcome = position.outcome()) {
    throw InputError(fmt::format("there is no move to choose in {}: the game is over ({})",
                                 in_quotes(position.text()), describe(outcome->reason)));
  }
  return position;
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

}  // namespace ply::cli
