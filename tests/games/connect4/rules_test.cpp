#include <doctest/doctest.h>

#include "games/connect4/evaluation.hpp"
#include "games/connect4/notation.hpp"
#include "support/positions.hpp"

namespace ply::connect4 {
namespace {

/// The windows holding `discs` of `side` and none of the other's, counted cell by cell.
int windows_with(const Board& board, Side side, int discs) {
  int count = 0;
  for (const auto [across, up] : {std::array{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
    for (int start = 0; start < kCellCount; ++start) {
      const int column = start / kRows;
      const int row = start % kRows;
      if (column + 3 * across >= kColumns || row + 3 * up >= kRows || row + 3 * up < 0) continue;
      PerSide<int> held;
      for (int i = 0; i < 4; ++i) {
        if (const auto owner = board.at(column + i * across, row + i * up)) ++held[*owner];
      }
      count += held[side] == discs && held[opponent(side)] == 0 ? 1 : 0;
    }
  }
  return count;
}

/// The evaluation with one weight at 1 and the others at 0.
int only(const std::string& key, const Board& board) {
  static const SettingTable table = Evaluation::settings();
  Settings settings(table);
  for (const Setting& setting : table) {
    if (setting.key != "weights") settings.set_text(setting.key, "0");
  }
  settings.set_text(key, "1");
  return Evaluation(settings)(board);
}

TEST_CASE("Connect Four perft") {
  const std::array<std::uint64_t, 10> counts{7,      49,     343,     2401,     16807,
                                             117649, 823536, 5673234, 39394572, 268031646};
  for (int depth = 1; depth <= 10; ++depth) CHECK(perft(Board(), depth) == counts[depth - 1]);
}

TEST_CASE("the bitboards see the windows that a cell-by-cell count does") {
  REQUIRE(windows_with(Board(), Side::First, 0) == 69);
  Rng rng(1);
  for (int round = 0; round < 500; ++round) {
    const Board board = test::random_position(find_game("connect4"), rng, 42).state<Board>();
    const Side own = board.side_to_move();
    const Side other = opponent(own);
    CHECK(only("three", board) == windows_with(board, own, 3) - windows_with(board, other, 3));
    CHECK(only("two", board) == windows_with(board, own, 2) - windows_with(board, other, 2));
    for (const Move move : board.moves()) {
      const Board next = after(board, move);
      const bool wins = windows_with(next, own, 4) > 0;
      CHECK((next.winning_cells() != 0) == wins);
      CHECK((next.outcome() == Outcome{own, Reason::Line}) == wins);
      CHECK(((board.threats(own) & board.landing(move)) != 0) == wins);
    }
  }
}

TEST_CASE("the centre column and a double threat count") {
  CHECK(only("centre", parse_position("41").state<Board>()) == 1);
  CHECK(only("double_threat", parse_position("33445").state<Board>()) == -1);
  CHECK(only("double_threat", parse_position("11223").state<Board>()) == 0);
}

TEST_CASE("a threat counts by its side and row, unless it can be blocked now") {
  const auto board = [](const char* moves) { return parse_position(moves).state<Board>(); };
  CHECK(only("yellow_even", board("112273632")) == 1);  // in column 4 of row 2
  CHECK(only("yellow_odd", board("112273632")) == 0);
  CHECK(only("red_odd", board("11223")) == 0);
}

TEST_CASE("a late weight grows as the board fills") {
  static const SettingTable table = Evaluation::settings();
  Settings settings(table);
  settings.set_text("weights", "plain");
  const Board board = parse_position("445362").state<Board>();
  const int plain = Evaluation(settings)(board);
  CHECK(plain == 50 * only("three", board) + 10 * only("two", board) + 15 * only("centre", board));
  settings.set_text("red_late", "70");
  CHECK(Evaluation(settings)(board) == plain + 70 * 6 / 42);
}

TEST_CASE("a Connect Four position is its moves") {
  CHECK(parse_position("-").text() == "-");
  CHECK(parse_position("44").after("5 3").text() == "4453");
  CHECK_THROWS_WITH(parse_position("4444444"),
                    "bad position '4444444': move 7: column 4 is full; the legal moves are "
                    "1 2 3 5 6 7");
  CHECK_THROWS_AS(parse_position("48"), InputError);
}

}  // namespace
}  // namespace ply::connect4
