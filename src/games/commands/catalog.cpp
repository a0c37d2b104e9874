#include "games/commands/catalog.hpp"

#include <array>

#include "games/chess/commands/commands.hpp"
#include "games/connect4/commands/commands.hpp"
#include "games/othello/commands/commands.hpp"
#include "games/tictactoe/commands/commands.hpp"

namespace ply::cli {

std::span<const GameCommands> all_game_commands() {
  static const std::array games{
      tictactoe_commands(),
      connect4_commands(),
      chess_commands(),
      othello_commands(),
  };
  return games;
}

}  // namespace ply::cli
