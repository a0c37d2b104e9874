#include "games/catalog.hpp"

#include <array>

#include "core/text.hpp"
#include "games/chess/module/module.hpp"
#include "games/connect4/module/module.hpp"
#include "games/othello/module/module.hpp"
#include "games/tictactoe/module/module.hpp"

namespace ply {

std::span<const GameModule* const> all_games() {
  static const std::array games{
      &tictactoe::game_module(),
      &connect4::game_module(),
      &chess::game_module(),
      &othello::game_module(),
  };
  return games;
}

const GameModule& find_game(std::string_view id) {
  std::vector<std::string> ids;
  for (const GameModule* game : all_games()) {
    if (game->id == lower_case(trim(id))) return *game;
    ids.push_back(game->id);
  }
  throw InputError("unknown game " + in_quotes(id) + "; the games are " + join(ids));
}

}  // namespace ply
