#include "games/tictactoe/module/module.hpp"

#include "games/tictactoe/domain.hpp"
#include "games/tictactoe/encoding.hpp"
#include "games/tictactoe/notation.hpp"
#include "play/levels.hpp"
#include "play/standard_players.hpp"
#include "training/environment.hpp"
#include "training/zero/player.hpp"

namespace ply::tictactoe {

/// assets/tictactoe.zero; the build defines it.
std::string_view shipped_zero_bytes();

namespace {

learn::Observation observation_of(const Position& position) {
  const auto& board = position.state<Board>();
  learn::CellMarks marks{};
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (const auto side = board.at(cell)) {
      marks[cell] = *side == board.side_to_move() ? learn::CellMark::Own : learn::CellMark::Other;
    }
  }
  return learn::observation_of(marks);
}

void describe_game(GameModule& game) {
  game.id = "tictactoe";
  game.title = "Tic-tac-toe";
  game.tagline = "Small enough to search to the end";
  game.side_names = {"X", "O"};
  game.rules = {
      {"Take turns", "X goes first. On your turn, put your mark in any empty cell.", "xo"},
      {"Three in a row wins", "The row may run across, down or from corner to corner.", "xxx"},
      {"A full board is a draw",
       "If nobody has a row when all nine cells are taken, nobody wins."}};
  game.start_position = start_position;
  game.parse_position = parse_position;
  game.analysis_config = &analysis_config();
  game.score_scale = 12;
  game.opening_plies = 0;
  game.demo_players = {"level:n=4", "level:n=2"};
  game.lobby_player = "tactical";

  add_standard_players<Domain>(game, {});
  learn::add_learners(game, observation_of);
  zero::add_zero<Encoding>(game, shipped_zero_bytes,
                           {.levels = 4, .judge = "alphabeta", .plies = {1, 2, 3, 4, 5}});
  add_levels(game,
             {
                 "alphabeta:depth=1,noise=40",
                 "tactical",
                 "alphabeta:depth=4,noise=12",
                 "alphabeta",
             },
             2);
}

}  // namespace

const GameModule& game_module() {
  static const GameModule game(describe_game);
  return game;
}

}  // namespace ply::tictactoe
