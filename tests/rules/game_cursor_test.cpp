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

/// Explores `moves` from the start.
NodeId explore_line(GameCursor& cursor, std::string_view moves) {
  cursor.seek(0);
  for (const Move move : cursor.tree().start().parse_moves(moves)) REQUIRE(cursor.explore(move));
  return cursor.node();
}

TEST_CASE("exploring follows known moves, extends an open line, and makes variations of the rest") {
  GameCursor cursor(find_game("connect4").start_position());
  for (const char* line : {"44", "435", "445", "436", "435"}) explore_line(cursor, line);
  CHECK(cursor.tree().final_position().text() == "445");
  CHECK(cursor.tree().subtree().size() == 7);
  CHECK(cursor.position().text() == "435");
}

TEST_CASE("a variation is promoted a place at a time, or made the main line at once") {
  GameCursor cursor(find_game("connect4").start_position());
  for (const char* line : {"44", "43", "421", "422"}) explore_line(cursor, line);
  const auto main_line = [&] { return cursor.tree().final_position().text(); };
  SUBCASE("promoted") {
    for (const char* expected : {"44", "44", "422"}) {
      REQUIRE(cursor.can_promote());
      cursor.promote();
      CHECK(main_line() == expected);
    }
  }
  SUBCASE("made the main line") { cursor.make_main_line(); }
  CHECK(main_line() == "422");
  CHECK_FALSE(cursor.can_promote());
  CHECK_FALSE(cursor.can_make_main_line());
  CHECK(cursor.tree().subtree().size() == 7);
}

TEST_CASE("deleted lines come back in their places, with their notes") {
  GameCursor cursor(find_game("connect4").start_position());
  for (const char* line : {"445", "43", "42"}) explore_line(cursor, line);
  cursor.annotate(explore_line(cursor, "445")).comment = "kept";
  const std::vector<NodeId> whole = cursor.tree().subtree();
  for (const char* line : {"43", "44"}) {
    explore_line(cursor, line);
    cursor.delete_from_here();
    CHECK(cursor.position().text() == "4");
  }
  CHECK(cursor.tree().final_position().text() == "42");
  CHECK(cursor.deletions().back().moves == 2);
  while (!cursor.deletions().empty()) cursor.undo_deletion();
  CHECK(cursor.tree().subtree() == whole);
  CHECK(cursor.tree().notes(cursor.tree().end_of_line()).comment == "kept");
}

TEST_CASE("no run of moves and edits changes a finished game's main line, result or clocks") {
  Rng rng(8);
  const Position start = find_game("tictactoe").start_position();
  for (const char* moves : {"14253", "1425"}) {
    Referee referee{GameCursor(start)};
    GameCursor& cursor = referee.cursor();
    referee.set_time_control(TimeControl::parse("60+1"));
    for (const Move move : start.parse_moves(moves)) referee.play(move);
    referee.forfeit(Reason::Resignation);
    const GameTree ended = cursor.tree();
    for (int step = 0; step < 1500; ++step) {
      const std::vector<Move> legal = cursor.position().legal_moves();
      const Move move = legal.empty() ? Move{0} : rng.pick(legal);
      switch (rng.below(10)) {
        case 0: referee.play(move); break;
        case 1: cursor.explore(move); break;
        case 2: cursor.promote(); break;
        case 3: cursor.make_main_line(); break;
        case 4: cursor.delete_from_here(); break;
        case 5: cursor.undo_deletion(); break;
        case 6: cursor.reopen(); break;
        case 7: referee.spend(25); break;
        default: cursor.follow(rng.pick(cursor.tree().subtree()));
      }
      REQUIRE(cursor.tree().end_of_line() == ended.end_of_line());
      REQUIRE(cursor.tree().info() == ended.info());
    }
    CHECK(cursor.tree().subtree().size() > 20);
    for (const NodeId node : ended.subtree()) CHECK(cursor.tree().notes(node) == ended.notes(node));
  }
}

TEST_CASE("analysis goes on past a resignation in one variation, which repeats the last move") {
  const Position start = find_game("connect4").start_position();
  GameCursor cursor(start, start.parse_moves("44"));
  cursor.end({Side::Second, Reason::Resignation});
  for (const char* line : {"445", "443", "445"}) {
    cursor.follow(NodeId::Root);
    explore_line(cursor, line);
  }
  CHECK(cursor.tree().final_position().text() == "44");
  CHECK(cursor.tree().subtree().size() == 6);
  CHECK(cursor.position().text() == "445");
}

TEST_CASE("a line with a null move never becomes the main line") {
  const Position start = find_game("chess").start_position();
  GameTree tree(start, start.parse_moves("e4 e5"));
  const NodeId reply = tree.end_of_line();
  const NodeId pass = tree.add(tree.parent(reply), Move::None);
  GameCursor cursor(tree);
  CHECK_FALSE(cursor.can_delete());
  cursor.go_to(pass);
  CHECK_FALSE(cursor.can_promote());
  CHECK_FALSE(cursor.can_make_main_line());
  REQUIRE(cursor.play(cursor.position().parse_move("d4")));
  CHECK(cursor.tree().end_of_line() == reply);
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
