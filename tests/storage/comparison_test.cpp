#include "storage/comparison.hpp"

#include <doctest/doctest.h>

#include "games/catalog.hpp"
#include "support/random_tree.hpp"

namespace ply::storage {
namespace {

GameTree columns(std::string_view moves) {
  const Position start = find_game("connect4").start_position();
  return GameTree(start, start.parse_moves(moves));
}

TEST_CASE("records are the same wherever their bookmarks are, and differ by any note or move") {
  Rng rng(4);
  for (int round = 0; round < 100; ++round) {
    const GameTree game =
        test::random_tree("tictactoe", find_game("tictactoe").start_position(), rng);
    GameTree other = game;
    const NodeId node = rng.pick(game.subtree());
    other.info().bookmark = node;
    CHECK(same_record(game, other));
    if (node != NodeId::Root && round % 2 == 0) {
      other.remove(node);
    } else {
      other.annotate(node).comment += '!';
    }
    CHECK_FALSE(same_record(game, other));
  }
}

TEST_CASE("a finished game is replaced only by one with its main line and result") {
  GameTree stored = columns("445");
  CHECK(may_replace(stored, columns("43")));
  stored.info().verdict = {Side::First, Reason::Resignation};
  CHECK_FALSE(may_replace(stored, columns("445")));

  GameTree annotated = stored;
  const NodeId variation = annotated.add(NodeId::Root, stored.start().parse_move("1"));
  CHECK(may_replace(stored, annotated));
  annotated.promote(variation);
  CHECK_FALSE(may_replace(stored, annotated));
}

}  // namespace
}  // namespace ply::storage
