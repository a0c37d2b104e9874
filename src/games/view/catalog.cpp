#include "games/view/catalog.hpp"

#include <array>
#include <stdexcept>
#include <string>

#include "games/chess/view/miniature.hpp"
#include "games/chess/view/view.hpp"
#include "games/connect4/view/miniature.hpp"
#include "games/connect4/view/view.hpp"
#include "games/tictactoe/view/miniature.hpp"
#include "games/tictactoe/view/view.hpp"

namespace ply {
namespace {

struct Look {
  std::string_view game_id;
  std::unique_ptr<ui::BoardView> (*make_view)();
  const ui::Miniature& (*miniature)();
};

constexpr std::array kLooks{
    Look{"tictactoe", tictactoe::make_view, tictactoe::miniature},
    Look{"connect4", connect4::make_view, connect4::miniature},
    Look{"chess", chess::make_view, chess::miniature},
};

const Look& look_of(std::string_view game_id) {
  for (const Look& look : kLooks) {
    if (look.game_id == game_id) return look;
  }
  throw std::invalid_argument("there is no board for the game '" + std::string(game_id) + "'");
}

}  // namespace

std::unique_ptr<ui::BoardView> make_view(std::string_view game_id) {
  return look_of(game_id).make_view();
}

const ui::Miniature& miniature_of(std::string_view game_id) { return look_of(game_id).miniature(); }

}  // namespace ply
