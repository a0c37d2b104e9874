#include "rules/game_cursor.hpp"

#include <doctest/doctest.h>

#include <map>

#include "core/rng.hpp"
#include "games/catalog.hpp"
#include "rules/referee.hpp"

namespace ply {
namespace {

TEST_CASE("a move at the cursor takes the line on from there, and a refused move changes nothing") {
  const Position start = find_game("tictactoe").start_position();
  GameCursor cursor(start, start.parse_moves("14253"));
  CHECK(cursor.outcome() == Outcome{Side::First, Reason::Line});
  CHECK_FALSE(cursor.play(Move{8}));

  cursor.seek(2);
  CHECK_FALSE(cursor.outcome());
  CHECK_FALSE(cursor.play(Move{0}));
  CHECK(cursor.final_outcome());
  CHECK(cursor.play(Move{8}));
  CHECK(cursor.at_end());
  CHECK(cursor.position().text() == "x..o....x");
}

TEST_CASE("an AI's illegal move loses") {
  Referee referee{GameCursor(find_game("tictactoe").start_position())};
  GameCursor& cursor = referee.cursor();
  referee.play_or_forfeit(Move{4});
  referee.play_or_forfeit(Move{4});
  CHECK(cursor.outcome() == Outcome{Side::First, Reason::IllegalMove});

  cursor.seek(0);
  referee.play_or_forfeit(Move{0});
  CHECK_FALSE(cursor.outcome());
}

TEST_CASE(
    "another move makes the main line of an unfinished game, and a variation of a finished one") {
  const Position start = find_game("tictactoe").start_position();
  for (const bool finished : {false, true}) {
    GameCursor cursor(start, start.parse_moves("1425"));
    if (finished) cursor.end({Side::Second, Reason::Resignation});
    const NodeId old_end = cursor.node();
    cursor.seek(2);
    REQUIRE(cursor.play(Move{8}));
    CHECK(cursor.on_main_line() == !finished);
    CHECK(cursor.tree().main_line() == start.parse_moves(finished ? "1425" : "149"));
    CHECK_FALSE(cursor.outcome());

    cursor.go_to(old_end);
    CHECK(cursor.position().text() == "xx.oo....");
    CHECK(cursor.outcome().has_value() == finished);
  }
}

TEST_CASE("a variation's end leaves the game's result alone, and a bookmark leads back to it") {
  const Position start = find_game("tictactoe").start_position();
  GameCursor cursor(start, start.parse_moves("14253"));
  cursor.seek(2);
  cursor.end({Side::Second, Reason::OutOfTime});
  CHECK(cursor.outcome() == Outcome{Side::Second, Reason::OutOfTime});
  CHECK(cursor.tree().outcome() == Outcome{Side::First, Reason::Line});
  CHECK(GameCursor(cursor.bookmarked()).node() == cursor.node());
}

TEST_CASE("a tree keeps the order of its children through random edits") {
  Rng rng(3);
  GameTree tree(find_game("connect4").start_position());
  std::map<NodeId, std::vector<NodeId>> expected{{NodeId::Root, {}}};
  for (int step = 0; step < 2000; ++step) {
    const NodeId parent =
        std::next(expected.begin(),
                  static_cast<int>(rng.below(std::min<std::size_t>(expected.size(), 8))))
            ->first;
    std::vector<NodeId>& children = expected[parent];
    const auto edit = children.empty() ? 0 : rng.below(3);
    if (edit == 0) {
      children.push_back(tree.add(parent, Move{3}));
      expected[children.back()];
    } else {
      const NodeId child = rng.pick(children);
      std::erase(children, child);
      if (edit == 1) children.insert(children.begin(), child);
      edit == 1 ? tree.promote(child) : tree.remove(child);
    }
    REQUIRE(tree.children(parent) == children);
  }
}

TEST_CASE("the referee adds increments, refills periods, and gives time back with a move") {
  const Position start = find_game("connect4").start_position();
  Referee referee{GameCursor(start)};
  referee.set_time_control(TimeControl::parse("2/10+1"));
  CHECK_FALSE(referee.clocks_started());
  for (const double seconds : {3, 4, 5}) {
    REQUIRE(referee.spend(seconds));
    REQUIRE(referee.play(Move{3}));
  }
  CHECK(referee.clocks_started());
  CHECK(referee.clock()->seconds_left(Side::First) == 10 - 3 + 1 - 5 + 1 + 10);
  CHECK(referee.clock()->time_left(Side::Second).moves_to_go == 1);

  CHECK(referee.spend(7.25, 0.5));
  CHECK_FALSE(referee.spend(0.75, 0.5));
  CHECK(referee.cursor().outcome() == Outcome{Side::First, Reason::OutOfTime});
  referee.cursor().seek(1);
  CHECK(referee.clock()->seconds_left(Side::Second) == 10 - 4);
}

}  // namespace
}  // namespace ply
