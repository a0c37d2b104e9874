#include "storage/merge.hpp"

#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "rules/game_cursor.hpp"
#include "support/random_tree.hpp"

namespace ply::storage {
namespace {

GameTree columns(std::string_view moves) {
  const Position start = find_game("connect4").start_position();
  return GameTree(start, start.parse_moves(moves));
}

TEST_CASE("a game merged into itself is unchanged") {
  Rng rng(4);
  for (int round = 0; round < 100; ++round) {
    const GameTree game =
        test::random_tree("tictactoe", find_game("tictactoe").start_position(), rng);
    test::check_same_tree(merged(game, game), game);
  }
}

TEST_CASE("a new line becomes the main one, and the old one keeps its result as a comment") {
  GameTree stored = columns("445");
  stored.info().verdict = {Side::First, Reason::Resignation};
  const GameTree game = merged(stored, columns("43"));
  CHECK(game.final_position().text() == "43");
  CHECK_FALSE(game.outcome());
  CHECK(game.notes(stored.end_of_line()).comment == "The record ended here: 1-0, resignation");
}

TEST_CASE("a game that stops short of the stored one leaves it whole, unless it has ended") {
  GameTree played = columns("44");
  const GameTree waiting = merged(columns("445"), played);
  CHECK(waiting.final_position().text() == "445");
  CHECK(GameCursor(waiting).position().text() == "44");

  played.info().verdict = {Side::Second, Reason::Resignation};
  const GameTree ended = merged(columns("445"), played);
  CHECK(ended.final_position().text() == "44");
  CHECK(ended.outcome() == played.outcome());
  CHECK(test::nodes_of(ended).size() == 5);
}

}  // namespace
}  // namespace ply::storage
