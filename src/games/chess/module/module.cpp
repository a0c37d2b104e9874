#include "games/chess/module/module.hpp"

#include "games/chess/domain.hpp"
#include "games/chess/mating_material.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/outside/players.hpp"
#include "match/levels.hpp"
#include "match/standard_players.hpp"

namespace ply::chess {
namespace {

void describe_game(GameModule& game) {
  game.id = "chess";
  game.title = "Chess";
  game.tagline = "Ten levels, either colour";
  game.side_names = {"White", "Black"};
  game.start_position = start_position;
  game.parse_position = parse_position;
  game.can_win = [](const Position& position, Side side) {
    return has_mating_material(position.state<Board>(), side);
  };
  game.score_scale = 300;
  game.opening_plies = 4;
  game.demo_players = {"pvs:timeout_ms=500", "deepening:depth=4,noise=15"};
  game.lobby_player = "pvs:depth=2,noise=25,table=off";

  add_standard_players<Domain>(game, {.tree_depth = 3,
                                      .alphabeta_depth = 4,
                                      .textbook_timeout_ms = 10'000,
                                      .deepening_timeout_ms = 1000,
                                      .table_mb = 16});
  add_outside_players(game);
  add_levels(game,
             {
                 "alphabeta:depth=1,noise=900",
                 "alphabeta:depth=1,noise=150",
                 "alphabeta:depth=2,noise=200",
                 "pvs:depth=2,noise=100",
                 "pvs:depth=3,noise=50",
                 "pvs:depth=4,noise=20",
                 "pvs:nodes=40000",
                 "pvs:nodes=150000",
                 "pvs:nodes=500000",
                 "pvs:timeout_ms=1000",
             },
             4);
}

}  // namespace

const GameModule& game_module() {
  static const GameModule game(describe_game);
  return game;
}

}  // namespace ply::chess
