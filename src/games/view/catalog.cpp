#include "games/view/catalog.hpp"

#include <stdexcept>
#include <string>

#include "games/chess/view/view.hpp"
#include "games/connect4/view/view.hpp"
#include "games/othello/view/view.hpp"
#include "games/tictactoe/view/view.hpp"

namespace ply {

std::unique_ptr<ui::BoardView> make_view(std::string_view game_id) {
  if (game_id == "tictactoe") return tictactoe::make_view();
  if (game_id == "connect4") return connect4::make_view();
  if (game_id == "chess") return chess::make_view();
  if (game_id == "othello") return othello::make_view();
  throw std::invalid_argument("there is no board for the game '" + std::string(game_id) + "'");
}

}  // namespace ply
