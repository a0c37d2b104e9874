#include "games/othello/module/module.hpp"

#include "games/othello/domain.hpp"
#include "games/othello/encoding.hpp"
#include "games/othello/engine/players.hpp"
#include "games/othello/notation.hpp"
#include "play/levels.hpp"
#include "play/standard_players.hpp"
#include "training/zero/player.hpp"

namespace ply::othello {

/// assets/othello.zero; the build defines it.
std::string_view shipped_zero_bytes();

namespace {

void describe_game(GameModule& game) {
  game.id = "othello";
  game.title = "Othello";
  game.tagline = "One move can turn it all around";
  game.side_names = {"Black", "White"};
  game.rules = {
      {"Trap discs to turn them",
       "Black goes first. Put a disc down so that a straight line of your opponent's lies between "
       "it and another of yours. Every line that you trap turns to your colour.",
       "XOOX"},
      {"Every move must turn a disc",
       "The dots show where you can play. If there are none, you pass and your opponent goes "
       "again."},
      {"Most discs wins",
       "The game ends when neither side can move. Any empty squares count for the winner."},
      {"Corners are safe",
       "A disc in a corner can never be turned, so think twice before you play next to one."}};
  game.start_position = start_position;
  game.parse_position = parse_position;
  game.transcript = transcript;
  game.analysis_config = &analysis_config();
  game.score_scale = 1200;
  game.score_style = ScoreStyle::Discs;
  game.opening_plies = 6;
  game.demo_players = {"pvs:timeout_ms=500", "engine:depth=3,noise=100"};
  game.lobby_player = "alphabeta:depth=2,noise=200";

  add_standard_players<Domain>(game, {.tree_depth = 5,
                                      .alphabeta_depth = 6,
                                      .textbook_timeout_ms = 10'000,
                                      .deepening_timeout_ms = 1000,
                                      .table_mb = 16});
  std::ranges::find(game.players, "tactical", &PlayerType::name)->help =
      "Wins at once if it can, else turns as many discs as it can, as beginners do.";
  game.players.push_back(engine::engine_type());
  game.players.push_back(engine::solver_type());
  zero::add_zero<Encoding>(game, shipped_zero_bytes,
                           {.levels = 7, .judge = "solver:tt_mb=16", .plies = {47, 48, 49, 50}});
  add_levels(game,
             {
                 "tactical",
                 "engine:depth=1,noise=5000",
                 "engine:depth=1,noise=2200",
                 "engine:depth=1,noise=1000",
                 "engine:depth=2,endgame=4,noise=600",
                 "engine:depth=3,endgame=8,noise=250",
                 "engine:depth=4,endgame=12",
                 "engine:depth=7,endgame=14",
                 "engine:depth=11,endgame=18",
                 "engine",
             },
             2);
}

}  // namespace

const GameModule& game_module() {
  static const GameModule game(describe_game);
  return game;
}

}  // namespace ply::othello
