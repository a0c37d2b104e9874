#include "games/connect4/module/module.hpp"

#include "games/connect4/domain.hpp"
#include "games/connect4/encoding.hpp"
#include "games/connect4/notation.hpp"
#include "games/connect4/solver/players.hpp"
#include "play/levels.hpp"
#include "play/standard_players.hpp"
#include "training/zero/player.hpp"

namespace ply::connect4 {

/// assets/connect4.zero; the build defines it.
std::string_view shipped_zero_bytes();

namespace {

void describe_game(GameModule& game) {
  game.id = "connect4";
  game.title = "Connect Four";
  game.tagline = "From first steps to deep traps";
  game.side_names = {"Red", "Yellow"};
  game.rules = {
      {"Take turns",
       "Red goes first. On your turn, drop a disc into a column. It falls as far as it can.", "RY"},
      {"Four in a row wins", "The row may run across, upwards or on a slant.", "RRRR"},
      {"A full board is a draw", "If nobody has four in a row by then, nobody wins."}};
  game.start_position = start_position;
  game.parse_position = parse_position;
  game.analysis_config = &analysis_config();
  game.score_scale = 120;
  game.opening_plies = 4;
  game.demo_players = {"pvs:timeout_ms=500", "mtdf:depth=8,noise=10"};
  game.lobby_player = "alphabeta:depth=3,noise=40";

  add_standard_players<Domain>(game, {.tree_depth = 6,
                                      .alphabeta_depth = 8,
                                      .textbook_timeout_ms = 10'000,
                                      .deepening_timeout_ms = 1000,
                                      .table_mb = 16});
  for (PlayerType& type : game.players) {
    if (Settings(type.settings).has("tt_mb")) add_endgame_solver(type);
  }
  game.players.insert(std::ranges::find(game.players, "minimax", &PlayerType::name), casual_type());
  game.players.push_back(solver_type());
  zero::add_zero<Encoding>(
      game, shipped_zero_bytes,
      {.levels = 9, .judge = "solver:tt_mb=16", .plies = {3, 4, 5, 6, 20, 21, 22, 23}});
  add_levels(game,
             {
                 "casual:oversight=55,whim=300",
                 "casual:oversight=15,whim=80",
                 "pvs:depth=2,noise=90,weights=plain,endgame=0",
                 "pvs:depth=3,noise=40,weights=plain,endgame=0",
                 "pvs:depth=4,noise=50,endgame=0",
                 "pvs:depth=5,noise=10,endgame=0",
                 "pvs:depth=7,endgame=18",
                 "pvs:depth=8,endgame=26",
                 "pvs:depth=10,endgame=30",
                 "solver",
             },
             4);
}

}  // namespace

const GameModule& game_module() {
  static const GameModule game(describe_game);
  return game;
}

}  // namespace ply::connect4
