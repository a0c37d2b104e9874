#include "games/connect4/module/module.hpp"

#include "games/connect4/domain.hpp"
#include "games/connect4/notation.hpp"
#include "match/levels.hpp"
#include "match/standard_players.hpp"

namespace ply::connect4 {
namespace {

void describe_game(GameModule& game) {
  game.id = "connect4";
  game.title = "Connect Four";
  game.tagline = "From first steps to deep traps";
  game.side_names = {"Red", "Yellow"};
  game.start_position = start_position;
  game.parse_position = parse_position;
  game.score_scale = 120;
  game.opening_plies = 4;
  game.demo_players = {"pvs:timeout_ms=500", "mtdf:depth=8,noise=10"};
  game.lobby_player = "alphabeta:depth=3,noise=40";

  add_standard_players<Domain>(game, {.tree_depth = 6,
                                      .alphabeta_depth = 8,
                                      .textbook_timeout_ms = 10'000,
                                      .deepening_timeout_ms = 1000,
                                      .table_mb = 16});
  add_levels(game,
             {
                 "tactical",
                 "pvs:depth=2,noise=400",
                 "pvs:depth=2,noise=60",
                 "pvs:depth=3,noise=40",
                 "pvs:depth=4,noise=20",
                 "pvs:depth=6,noise=10",
                 "pvs:depth=8",
                 "pvs:depth=11",
                 "pvs:nodes=1500000",
                 "pvs:timeout_ms=2000",
             },
             4);
}

}  // namespace

const GameModule& game_module() {
  static const GameModule game(describe_game);
  return game;
}

}  // namespace ply::connect4
