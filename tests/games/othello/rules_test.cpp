#include <doctest/doctest.h>

#include "core/error.hpp"
#include "games/othello/engine/kernels.hpp"
#include "games/othello/engine/last_squares.hpp"
#include "games/othello/notation.hpp"

namespace ply::othello {
namespace {

/// Black has no move at its end.
constexpr std::string_view kToPass = "d3c3b3b2f5a3a1c1";

/// The rule, as a person would apply it.
Squares flips_by_walking(Discs discs, int square) {
  Squares flips = 0;
  for (int direction = 0; direction < 9; ++direction) {
    Squares run = 0;
    for (int steps = 1; direction != 4; ++steps) {
      const int column = column_of(square) + steps * (direction % 3 - 1);
      const int row = row_of(square) + steps * (direction / 3 - 1);
      if (column < 0 || column >= kWidth || row < 0 || row >= kWidth) break;
      if (has(discs.mover, square_at(column, row))) flips |= run;
      if (!has(discs.other, square_at(column, row))) break;
      run |= bit(square_at(column, row));
    }
  }
  return flips;
}

template <class Kernel>
void check_kernel() {
  Rng rng(1);
  for (int round = 0; round < 2000; ++round) {
    const Squares taken = rng.next() | rng.next();
    const Squares own = round % 2 == 0 ? rng.next() : rng.next() & rng.next();
    const Discs discs{taken & own, taken & ~own};
    Squares legal = 0;
    for (const int square : Each{discs.empty()}) {
      const Squares flips = flips_by_walking(discs, square);
      REQUIRE(Kernel::flips(discs, square) == flips);
      if (flips != 0) legal |= bit(square);
    }
    REQUIRE(Kernel::legal(discs) == legal);
  }
}

TEST_CASE("perft from the start") {
  constexpr std::array<std::uint64_t, 9> kCounts{4,    12,     56,      244,      1396,
                                                 8200, 55'092, 390'216, 3'005'288};
  for (int depth = 1; depth <= 9; ++depth)
    CHECK(start_position().perft(depth) == kCounts[depth - 1]);
}

TEST_CASE("each processor's moves and flips are those of the rule") {
  check_kernel<engine::PortableKernel>();
#ifdef PLYGROUND_X86
  if (platform::has_avx2()) check_kernel<engine::Avx2Kernel>();
  if (platform::has_avx512()) check_kernel<engine::Avx512Kernel>();
#endif
}

TEST_CASE("the last square's flips are counted without being found") {
  Rng rng(2);
  for (int round = 0; round < 5000; ++round) {
    const int square = round % kSquareCount;
    const Squares own = rng.next() & rng.next() & ~bit(square);
    REQUIRE(engine::last_flips(own, square) ==
            count(flips_by_walking({own, ~own ^ bit(square)}, square)));
  }
}

TEST_CASE("no stable disc is ever turned, and a full board is all stable") {
  Rng rng(3);
  for (int game = 0; game < 300; ++game) {
    PerSide<Squares> stable;
    Board board;
    while (!board.outcome()) {
      board.play(rng.pick(board.moves()));
      for (const Side side : kSides) {
        REQUIRE((stable[side] & ~board.discs(side)) == 0);
        stable[side] |= stable_discs(board.discs(side), board.discs().empty());
      }
    }
    if (board.empties() == 0) CHECK(stable[Side::First] == board.discs(Side::First));
  }
  CHECK(stable_discs(0b10111, ~Squares{0b11111}) == 0b111);
}

TEST_CASE("the empty squares go to the winner") {
  CHECK(start_position().after("d3c3b3d2e1d6d7e3f4").outcome() ==
        Outcome{Side::First, Reason::Count, 64});
}

TEST_CASE("a transcript reads alike in either case, with or without its passes") {
  const Position stuck = start_position().after(kToPass);
  REQUIRE(stuck.forced_pass() == Board::kPass);
  CHECK(stuck.legal_moves().size() == 1);
  const std::string start(kToPass);
  const auto moves = start_position().parse_moves(start + "e3");
  CHECK(moves.size() == 10);
  CHECK(transcript(moves) == start + "e3");
  for (const char* rest : {"passe3", " pass e3", "PAE3", "--e3", "\r\nE3\r\n"}) {
    CHECK(start_position().parse_moves(start + rest) == moves);
  }
  CHECK(start_position().after("1. F5 d6 2. C3").text() == parse_position("f5d6c3").text());
  for (const char* bad : {"f5pass", "f5d", "f5f5", "f5a1", "f9", "f5d6x"}) {
    CHECK_THROWS_AS(start_position().after(bad), InputError);
  }
}

TEST_CASE("OBF is written from a1, and read as programs save it") {
  const std::string rows = "---------------------------OX------XO---------------------------";
  CHECK(start_position().text() == rows + " X");
  for (const char* end : {" X", "x", " X; F5:+0;", " B\r\n", "\t*;"}) {
    CHECK(parse_position(rows + end).hash() == start_position().hash());
  }
  CHECK(parse_position(rows + " O").side_to_move() == Side::Second);
  for (const std::string& bad : {rows, rows + " -", rows + "- X", rows.substr(1) + " X",
                                 "?" + rows.substr(1) + " X", std::string()}) {
    CHECK_THROWS_AS(parse_position(bad), InputError);
  }
  CHECK(start_position().after("f5").rows()[4] == "...xxx..");
}

}  // namespace
}  // namespace ply::othello
