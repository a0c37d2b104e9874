#include "games/chess/domain.hpp"

#include <doctest/doctest.h>

#include "games/chess/samples.hpp"

namespace ply::chess {
namespace {

std::string followed(std::string_view fen) { return listed(Domain::captures(parse_fen(fen))); }

TEST_CASE("the most valuable victim comes first, then the least valuable attacker") {
  const Board board = parse_fen("8/P7/7k/2q1r3/3P4/8/2R5/K7 w");
  const auto urgency = [&](std::string_view text) {
    return Domain::urgency(board, parse_move(board, text));
  };
  CHECK(urgency("dxc5") > urgency("Rxc5"));
  CHECK(urgency("Rxc5") > urgency("a8=Q"));
  CHECK(urgency("a8=Q") > urgency("dxe5"));
  CHECK(urgency("dxe5") > urgency("a8=N"));
  CHECK(urgency("a8=N") > urgency("d5"));
}

TEST_CASE("a move gains the piece it captures") {
  const Board board = parse_fen("4k2r/8/8/3pP3/8/8/8/4K2R w K d6");
  CHECK(Domain::gain(board, parse_move(board, "Rxh8")) == 500);
  CHECK(Domain::gain(board, parse_move(board, "exd6")) == 100);
  CHECK(Domain::gain(board, parse_move(board, "O-O")) == 0);
}

TEST_CASE("quiescence leaves out under-promotions and captures that plainly lose") {
  CHECK(followed("7k/1P6/8/8/8/8/8/4K3 w") == "b7b8q");
  CHECK(followed("4k3/8/8/3p4/8/8/8/3QK3 w") == "d1d5");
  CHECK(followed("4k3/8/4p3/3p4/8/8/8/3QK3 w").empty());
  // The second rook takes back through the first.
  CHECK(followed("3rk3/8/8/3p4/8/8/3R4/3RK3 w") == "d2d5");
}

TEST_CASE("a side may pass only with a piece and out of check") {
  CHECK(Domain::allows_null_move(Board()));
  CHECK_FALSE(Domain::allows_null_move(parse_fen("r3k3/8/8/8/8/8/4P3/4K3 w")));
  CHECK_FALSE(Domain::allows_null_move(parse_fen("4r1k1/8/8/8/8/8/8/R3K3 w")));
}

TEST_CASE("the hints stay within their ranges") {
  for (const Board& board : random_boards(10, 4)) {
    const auto noisy = board.noisy_moves();
    for (const Move move : board.moves()) {
      CHECK((Domain::urgency(board, move) > 0) == noisy.contains(move));
      CHECK(Domain::urgency(board, move) <= 1000);
      CHECK(Domain::centrality(move) >= 0);
      CHECK(Domain::centrality(move) <= 7);
      CHECK(Domain::history_slot(board, move) < Domain::kHistorySlots);
    }
  }
}

}  // namespace
}  // namespace ply::chess
