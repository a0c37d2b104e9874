#include <doctest/doctest.h>

#include "arena/series.hpp"
#include "support/positions.hpp"

namespace ply {
namespace {

Tally mcts_against(const char* id, const char* rival, int games) {
  const GameModule& game = find_game(id);
  return play_series({.game = game,
                      .player = game.parse_player("mcts:nodes=10000"),
                      .rival = game.parse_player(rival),
                      .games = games,
                      .seed = 1});
}

TEST_CASE("mcts shares its iterations among the root's moves, and plays the most visited") {
  for (const GameModule* game : all_games()) {
    for (const std::string playouts : {"random", "tactical"}) {
      const Position start = game->start_position();
      const std::string spec = "mcts:nodes=500,playouts=" + playouts;
      const auto [move, report, deliberation] = test::decide(*game, start, spec);
      CHECK(report.counts.nodes == 500);
      REQUIRE(report.variations.size() == start.legal_moves().size());
      std::uint64_t visits = 0;
      for (const Variation& variation : report.variations) visits += variation.visits;
      CHECK(visits == 500);
      CHECK(std::ranges::is_sorted(report.variations, std::greater(), &Variation::visits));
      CHECK(move == report.variations.front().line.front());
      CHECK(test::decide(*game, start, spec).report.line == report.line);
    }
  }
}

TEST_CASE("mcts mates in one, and takes a hanging queen") {
  const GameModule& chess = find_game("chess");
  const Position mate = chess.start_position().after("f3 e5 g4");
  const Decision decision = test::decide(chess, mate, "mcts:nodes=200");
  CHECK(mate.move_name(decision.move) == "Qh4#");
  CHECK(decision.report.score == Score::win(1));
  const Position gift = chess.start_position().after("e4 e5 Nf3 Qh4");
  CHECK(gift.move_name(test::decide(chess, gift, "mcts:nodes=3000").move) == "Nxh4");
}

TEST_CASE("mcts goes on when its tree is full") {
  const GameModule& game = find_game("connect4");
  const auto [move, report, deliberation] =
      test::decide(game, game.start_position(), "mcts:nodes=60000,tree_mb=1,playouts=random");
  CHECK(report.counts.nodes == 60'000);
  CHECK(game.start_position().move_name(move) == "4");
}

TEST_CASE("with 10,000 iterations mcts never loses tic-tac-toe, and beats tactical") {
  CHECK(mcts_against("tictactoe", "alphabeta", 200).losses == 0);
  CHECK(mcts_against("connect4", "tactical", 10).score() >= 0.9);
}

}  // namespace
}  // namespace ply
