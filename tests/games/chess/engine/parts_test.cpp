#include <doctest/doctest.h>

#include <memory>

#include "games/chess/engine/search/move_picker.hpp"
#include "games/chess/engine/search/time_plan.hpp"
#include "games/chess/samples.hpp"

namespace ply::chess::engine {
namespace {

TEST_CASE("is_legal accepts exactly the moves that are generated") {
  Rng rng(1);
  for (const Board& board : random_boards(4, 1)) {
    const auto legal = board.moves();
    MoveList<Board::kMaxMoves> doubted;
    for (const Move move : legal) {
      if (!is_legal(board, move)) doubted.push_back(move);
    }
    for (const Square from : Squares(board.pieces(board.side_to_move()))) {
      for (const Square to : Squares(kAllSquares)) {
        for (const Move move : {make_move(from, to), static_cast<Move>(rng.next())}) {
          if (is_legal(board, move) && !legal.contains(move)) doubted.push_back(move);
        }
      }
    }
    CHECK_MESSAGE(listed(doubted) == "", to_fen(board));
    CHECK_FALSE(is_legal(board, Move::None));
  }
}

TEST_CASE("the picker gives every legal move once, whatever it is told to try first") {
  const auto history = std::make_unique<MoveHistory>();
  Rng rng(2);
  Move foreign = Move::None;
  for (const Board& board : random_boards(5, 2)) {
    if (!board.has_moves()) continue;
    const Move first = rng.pick(board.moves());
    const Move killer = rng.pick(board.moves());
    const Threats threats(board);
    MovePicker picker(board, *history, first, threats, {kNoPieceTo, kNoPieceTo, kNoPieceTo},
                      {killer, foreign == killer ? Move::None : foreign});
    MoveList<Board::kMaxMoves> given;
    for (Move move = picker.next(); move != Move::None; move = picker.next()) given.push_back(move);
    CHECK(given[0] == first);
    CHECK(listed(given) == listed(board.moves()));
    foreign = rng.pick(board.moves());
  }
}

TEST_CASE("an exchange is worth what is left when both sides stop in time") {
  const auto check_worth = [](std::string_view fen, std::string_view text, int worth) {
    const Board board = parse_fen(fen);
    CHECK_MESSAGE(exchange_gains(board, parse_move(board, text), worth), fen);
    CHECK_FALSE_MESSAGE(exchange_gains(board, parse_move(board, text), worth + 1), fen);
  };
  check_worth("4k3/8/8/3p4/8/8/8/3QK3 w", "Qxd5", 100);
  check_worth("4k3/8/4p3/3p4/8/8/8/3QK3 w", "Qxd5", -800);
  check_worth("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100);     // the rook behind joins in
  check_worth("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400);  // and so does the other side's
  check_worth("4k3/3p4/8/8/8/8/3R4/3RK3 w", "Rxd7", 100);      // a king cannot take into check
  check_worth("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100);
  check_worth("r3k3/1P6/8/8/8/8/8/4K3 w", "b8=Q", -100);
  check_worth("4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", -300);
}

TEST_CASE("the table counts mates from the root, and forgets under another salt") {
  constexpr std::uint64_t kHash = 0x123456789ABCDEF0;
  Table table;
  table.prepare(1, {});
  table.begin_search(0);
  table.store(kHash, 4, {make_move(1, 2), mate_in(9), -55, 7, Bound::Lower, true});
  const auto found = table.find(kHash, 2);
  REQUIRE(found);
  CHECK(found->move == make_move(1, 2));
  CHECK(found->value == mate_in(7));
  CHECK(found->evaluation == -55);
  CHECK(found->depth == 7);
  CHECK(found->bound == Bound::Lower);
  CHECK(found->was_principal);
  CHECK_FALSE(table.find(kHash + 1, 2));

  table.begin_search(1);
  CHECK_FALSE(table.find(kHash, 2));
  table.begin_search(0);
  CHECK(table.find(kHash, 2));
  table.clear();
  CHECK_FALSE(table.find(kHash, 2));
}

TEST_CASE("a clock with an increment keeps a reserve even if every move runs to its limit") {
  TimeLeft clock{.own_ms = 2000, .increment_ms = 20};
  for (int move = 0; move < 300; ++move) {
    clock.own_ms -= TimePlan(clock).limit_ms();
    CHECK(clock.own_ms > 50);
    clock.own_ms += clock.increment_ms;
  }
  // So it does on a machine so busy that each search runs on for as long again, and 10 ms more.
  for (int move = 0; move < 300; ++move) {
    clock.own_ms -= 2 * TimePlan(clock).limit_ms() + 10;
    CHECK(clock.own_ms > 50);
    clock.own_ms += clock.increment_ms;
  }
  CHECK(TimePlan({.own_ms = 0, .increment_ms = 5000}).limit_ms() == 0);
  CHECK(TimePlan({.own_ms = 10'000, .moves_to_go = 1}).limit_ms() < 7500);
}

}  // namespace
}  // namespace ply::chess::engine
