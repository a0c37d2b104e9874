#include <doctest/doctest.h>

#include "core/error.hpp"
#include "games/tictactoe/notation.hpp"

namespace ply::tictactoe {
namespace {

TEST_CASE("tic-tac-toe perft") {
  const std::array<std::uint64_t, 9> counts{9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872};
  for (int depth = 1; depth <= 9; ++depth) CHECK(perft(Board(), depth) == counts[depth - 1]);
}

TEST_CASE("a line on the last move wins rather than draws") {
  CHECK(parse_position("xoxoxoox.").after("9").outcome() == Outcome{Side::First, Reason::Line});
  CHECK(parse_position("XOXXOOOXX").outcome() == Outcome{std::nullopt, Reason::FullBoard});
}

TEST_CASE("exactly the 5,478 reachable tic-tac-toe boards are accepted") {
  int accepted = 0;
  for (int code = 0; code < 19683; ++code) {
    std::string text;
    for (int rest = code; text.size() < kCellCount; rest /= 3) text += ".xo"[rest % 3];
    try {
      accepted += parse_position(text).text() == text ? 1 : 0;
    } catch (const InputError& error) {
      REQUIRE(std::string_view(error.what()).find(text) != std::string_view::npos);
    }
  }
  CHECK(accepted == 5478);
}

TEST_CASE("a bad cell is named with the legal ones") {
  CHECK_THROWS_WITH(start_position().after("5 1 5"),
                    "move 3: cell 5 is taken; the legal moves are 2 3 4 6 7 8 9");
  CHECK_THROWS_WITH(start_position().after("142536"),
                    "move 6: '6' cannot be played: the game is over");
}

}  // namespace
}  // namespace ply::tictactoe
