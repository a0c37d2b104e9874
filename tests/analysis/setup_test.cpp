#include "analysis/setup.hpp"

#include <doctest/doctest.h>

#include "support/positions.hpp"

namespace ply::test {
namespace {

using analysis::Arrangement;

TEST_CASE("any position of a game can be set up piece by piece") {
  for (const GameModule* game : all_games()) {
    const analysis::SetupKit& kit = game->analysis_config->setup;
    Rng rng(10);
    for (int trial = 0; trial < 300; ++trial) {
      const Position position = random_position(*game, rng, 60);
      const Arrangement arrangement = kit.arrange(position);
      REQUIRE(std::ssize(arrangement.cells) == kit.columns * kit.rows);
      REQUIRE(arrangement.switches.size() == kit.switches.size());
      const Position built = kit.build(arrangement);
      CHECK(built.diagram() == position.diagram());
      CHECK(built.side_to_move() == position.side_to_move());
      CHECK(kit.arrange(built) == arrangement);
    }
  }
}

TEST_CASE("discs fall, and an impossible board is explained") {
  const GameModule& game = find_game("connect4");
  const analysis::SetupKit& kit = game.analysis_config->setup;
  Arrangement board = kit.arrange(game.start_position());
  analysis::place(kit, board, 0, 'Y');
  CHECK_THROWS_WITH_AS(kit.build(board), doctest::Contains("not 0 to 1"), InputError);
  analysis::place(kit, board, 0, 'R');
  CHECK_THROWS_WITH_AS(kit.build(board), doctest::Contains("no order of moves"), InputError);
  analysis::place(kit, board, 35, Arrangement::kEmpty);
  CHECK(kit.build(board).text() == "1");

  board = kit.arrange(game.parse_position("1212121"));
  analysis::place(kit, board, 1, 'Y');
  CHECK_THROWS_WITH_AS(kit.build(board), doctest::Contains("four in a row"), InputError);
}

TEST_CASE("pasted text is a position or moves, as people copy them") {
  const GameModule& chess = find_game("chess");
  CHECK(analysis::read_game(chess, "1. e4 e5 2.Nf3 2... Nc6\r\n1/2-1/2\r\n").main_line().size() ==
        4);
  const GameTree fen = analysis::read_game(chess, "\xEF\xBB\xBF 7k/8/8/8/8/8/8/K6R b - - 3 9\n");
  CHECK(fen.start().text() == "7k/8/8/8/8/8/8/K6R b - - 3 9");
  CHECK_THROWS_WITH(analysis::read_game(chess, "7k/8/8/8/8/8/8/K6R w"),
                    doctest::Contains("Black is in check"));
  CHECK_THROWS_WITH(analysis::read_game(chess, "e4 e4"), doctest::Contains("move 2"));
  CHECK_THROWS_AS(analysis::read_game(chess, " "), InputError);

  CHECK(analysis::read_game(find_game("connect4"), "4453").main_line().size() == 4);
  CHECK(analysis::read_game(find_game("connect4"), "-").main_line().empty());
  CHECK(analysis::read_game(find_game("tictactoe"), "X...O....").start().ply() == 2);
  CHECK(analysis::read_game(find_game("tictactoe"), "5 1 9").main_line().size() == 3);
}

TEST_CASE("a list of moves is read as people and programs write it") {
  const GameModule& connect4 = find_game("connect4");
  for (const std::string text :
       {"ddec", "DDEC", "d d e c", "[4, 4, 5, 3]", "4,4,5,3", "(4 4 5 3)",
        R"(["4", "4", "5", "3"])", "'4453'", "1. 4 4 2.5 3", "1. d d 2. e c"}) {
    CAPTURE(text);
    CHECK(connect4.parse_position(text).text() == "4453");
    CHECK(analysis::read_game(connect4, text).final_position().text() == "4453");
  }
  for (const std::string text : {"4.5", "4453.", "4. 4. 5. 3", "1.", "ddeh", "[0, 3]", "[4, 4"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(connect4.parse_position(text), InputError);
  }
  const GameModule& chess = find_game("chess");
  CHECK(chess.start_position().parse_moves("['e4', 'e5']").size() == 2);
  CHECK(chess.start_position().parse_moves("12. e4 12... e5 1-0").size() == 2);
  CHECK_THROWS_AS(chess.start_position().parse_moves("e4 (d4) e5"), InputError);
  CHECK(find_game("tictactoe").parse_position("X - -\n- O -\n- - -").text() == "x...o....");
}

}  // namespace
}  // namespace ply::test
