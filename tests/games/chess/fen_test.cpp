#include <doctest/doctest.h>

#include "games/chess/samples.hpp"

namespace ply::chess {
namespace {

std::string tidied(std::string_view fen) { return to_fen(parse_fen(fen)); }

void check_fen_refused(const std::string& fen, const char* reason) {
  CHECK(refusal_of([&] { parse_fen(fen); }).c_str() == doctest::Contains(reason));
}

TEST_CASE("the default board is the start position") {
  CHECK(to_fen(Board()) == kStartFen);
  CHECK(parse_position("startpos").text() == kStartFen);
  CHECK(start_position().diagram().starts_with(" 8  r n b q k b n r\n 7  p p p p p p p p\n"));
}

TEST_CASE("a FEN may be untidy or lack its last fields") {
  CHECK(tidied("4k3/8/8/8/8/8/8/4K2R b") == "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
  CHECK(tidied("4k3/8/8/8/8/8/8/4K2R w K -") == "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  CHECK(tidied("\xEF\xBB\xBF 4k3/8/8/8/8/8/8/4K2R  W\tK - 0 0\r\n") ==
        "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
}

TEST_CASE("move numbers carry on from a set-up position") {
  const Position position = parse_position("4k3/8/8/8/8/8/4P3/4K3 b - - 3 27");
  CHECK(position.ply() == 53);
  CHECK(position.after("Kd7 e4").text() == "8/3k4/8/8/4P3/8/8/4K3 b - - 0 28");
}

TEST_CASE("rights that the pieces contradict are dropped") {
  CHECK(tidied("r2k3r/8/8/8/8/8/8/N3K2R w KQkq -") == "r2k3r/8/8/8/8/8/8/N3K2R w K - 0 1");
  CHECK(tidied("4k3/8/8/3pP3/8/8/8/4K3 w - d6").ends_with("w - d6 0 1"));
  for (const std::string fen :
       {"4k3/8/8/3pP3/8/8/8/4K3 w - f6", "4k3/8/8/3pP3/8/8/8/4K3 w - a1",
        "4k3/8/8/3nP3/8/8/8/4K3 w - d6", "4k3/8/3n4/3pP3/8/8/8/4K3 w - d6",
        "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 b - d6"}) {
    CAPTURE(fen);
    CHECK_FALSE(parse_fen(fen).en_passant());
  }
}

TEST_CASE("a position that no game can reach is accepted if it can be played from") {
  CHECK(parse_fen("B6b/8/8/8/2K5/5k2/8/b6B b").has_moves());
}

TEST_CASE("a bad FEN is refused with the reason") {
  check_fen_refused("k7/8/8/8/8/8/8/R3K3 w - - 0 1", "Black is in check, but it is White's turn");
  check_fen_refused("kK6/8/8/8/8/8/8/8 b", "White is in check");
  check_fen_refused("k7/8/8/8/8/8/8/8 w", "White needs one king but has 0");
  check_fen_refused("k6k/8/8/8/8/8/8/K7 w", "Black needs one king but has 2");
  check_fen_refused("k6P/8/8/8/8/8/8/K7 w", "a pawn cannot stand on h8");
  check_fen_refused("", "8 ranks");
  check_fen_refused("k8/8/8/8/8/8/8/K7 w", "rank 8 needs 8 squares");
  check_fen_refused("k7/8/8/8/8/8/7x/K7 w", "rank 2 is");
  check_fen_refused("k7/8/8/8/8/8/8/K7", "side to move");
  check_fen_refused("k7/8/8/8/8/8/8/K7 x", "w or b");
  check_fen_refused("k7/8/8/8/8/8/8/K7 w Z", "KQkq");
  check_fen_refused("k7/8/8/8/8/8/8/K7 w - e9", "en-passant");
  check_fen_refused("k7/8/8/8/8/8/8/K7 w - - -1", "halfmove clock");
  check_fen_refused("k7/8/8/8/8/8/8/K7 w - - 0 2147483647", "move number");
  check_fen_refused("k7/8/8/8/8/8/8/K7 w - - 0 1 moves", "six fields");
  check_fen_refused(std::string(100'000, '8'), "at most");
}

TEST_CASE("FEN survives a round trip") {
  for (const Board& board : random_boards(4, 6)) {
    const Board read = parse_fen(to_fen(board));
    CHECK(to_fen(read) == to_fen(board));
    CHECK(read.ply() == board.ply());
    CHECK(std::ranges::equal(read.moves(), board.moves()));
  }
}

TEST_CASE("a mangled FEN is refused or gives a board that can be played from") {
  Rng rng(5);
  int accepted = 0;
  for (const Board& original : random_boards(5, 12)) {
    const std::string fen = mangled(to_fen(original), rng);
    CAPTURE(fen);
    Board board;
    if (refusal_of([&] { board = parse_fen(fen); }) != "accepted") continue;
    ++accepted;
    for (const Move move : board.moves()) {
      const Board next = after(board, move);
      CHECK(parse_fen(to_fen(next)).hash() == next.hash());
    }
  }
  CHECK(accepted > 100);
}

}  // namespace
}  // namespace ply::chess
