#include <doctest/doctest.h>

#include <initializer_list>

#include "games/chess/samples.hpp"

namespace ply::chess {
namespace {

constexpr std::string_view kAboutToPromote = "r6k/1P6/8/8/8/8/8/4K3 w";
constexpr std::string_view kThreeQueens = "1k6/8/8/8/4Q2Q/8/8/K6Q w";
constexpr std::string_view kPawnOrBishop = "4k3/8/8/8/1P6/2n5/1P1B4/4KB2 w";

std::string san_of(std::string_view fen, std::string_view text) {
  const Board board = parse_fen(fen);
  return to_san(board, parse_move(board, text));
}

void check_spellings(std::string_view fen, const std::string& uci,
                     std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(to_uci(parse_move(parse_fen(fen), text)) == uci);
  }
}

void check_move_refused(std::string_view fen, const std::string& text, const char* reason) {
  CAPTURE(text);
  CHECK(refusal_of([&] { parse_move(parse_fen(fen), text); }).c_str() == doctest::Contains(reason));
}

TEST_CASE("SAN says no more than it must") {
  CHECK(san_of(kStartFen, "e2e4") == "e4");
  CHECK(san_of(kKiwipete, "d5e6") == "dxe6");
  CHECK(san_of(kKiwipete, "e1c1") == "O-O-O");
  CHECK(san_of(kAboutToPromote, "b7a8q") == "bxa8=Q+");
  CHECK(san_of("6k1/8/6K1/8/8/8/8/R7 w", "a1a8") == "Ra8#");
  CHECK(san_of(kThreeQueens, "e4e1") == "Qee1");
  CHECK(san_of(kThreeQueens, "h1e1") == "Q1e1");
  CHECK(san_of(kThreeQueens, "h4e1") == "Qh4e1");
  // The other knight is pinned.
  CHECK(san_of("4k3/8/8/b7/8/2N5/8/4K1N1 w", "g1e2") == "Ne2");
}

TEST_CASE("moves are read as people type them") {
  check_spellings(
      kStartFen, "g1f3",
      {"Nf3", "nf3", "NF3", "Ng1-f3", "Ngf3", "N1f3", "Nxf3", "Nf3+!?", "G1F3", " g1-f3\r"});
  check_spellings(kStartFen, "b2b4", {"b4", "B4", "Pb4", "b2-b4", "B2B4"});
  check_spellings(kKiwipete, "d5e6", {"dxe6", "de6", "d5xe6", "d:e6", "xe6"});
  check_spellings(kKiwipete, "e1g1", {"O-O", "0-0", "o-o", "OO", "O-O+", "e1g1", "e1h1", "Ke1-g1"});
  check_spellings(kKiwipete, "e1c1", {"O-O-O", "0-0-0", "e1a1"});
  check_spellings(kAboutToPromote, "b7b8q", {"b8=Q", "b8Q", "b8=q", "b8(Q)", "b7b8Q", "b8=Q#"});
  check_spellings(kAboutToPromote, "b7a8b", {"bxa8=B", "ba8b", "b7a8b"});
  check_spellings("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", {"exd6", "exd6 e.p.", "exd6ep"});
}

TEST_CASE("a small b is the pawn where it can be, and else the bishop") {
  check_spellings(kPawnOrBishop, "b2c3", {"bxc3", "bc3"});
  check_spellings(kPawnOrBishop, "d2c3", {"Bxc3", "bdc3"});
  check_spellings(kPawnOrBishop, "f1c4", {"bc4", "B1c4"});
  check_spellings(kPawnOrBishop, "f1b5", {"bb5"});
  check_move_refused(kPawnOrBishop, "b1c4", "not a legal move");
  check_move_refused(kAboutToPromote, "Bxa8=Q", "not a legal move");
}

TEST_CASE("a move that cannot be played is refused with the reason") {
  check_move_refused(kThreeQueens, "Qhe1", "is ambiguous: Q1e1 or Qh4e1");
  check_move_refused("7k/1P6/8/8/8/8/8/4K3 w - - 0 1", "b7b8", "needs a piece to promote to");
  check_move_refused(kAboutToPromote, "b8", "b8=B or b8=N or b8=Q+ or b8=R+");
  check_move_refused(kAboutToPromote, "b8=K", "not a legal move");
  check_move_refused(kKiwipete, "e6", "not a legal move");
  check_move_refused(kKiwipete, "Kg1", "not a legal move");
  check_move_refused("k7/8/8/8/8/8/K7/4R3 w", "O-O", "not a legal move");
  for (const std::string text : {"e5", "e2e4q", "Bf3", "O-O"}) {
    check_move_refused(kStartFen, text, "not a legal move");
  }
  for (const std::string text : {"", "+", "N", "e9", "hello", "0000", "--"}) {
    check_move_refused(kStartFen, text, "is not a move");
  }
}

TEST_CASE("a piece's letter in another language is never taken for a pawn's file") {
  for (const std::string text : {"Pf3", "pf3", "Cc3", "Ff4", "Aa3", "Gg3", "Hh3", "Xa3", "Dd4",
                                 "Sg1-f3", "D2d4", "Кf3", "Крe2", "Ιf3"}) {
    check_move_refused(kStartFen, text, "another language's piece letters");
  }
  check_move_refused(kKiwipete, "Dxe6", "another language's piece letters");
  check_move_refused("4k3/8/8/8/8/8/8/4K3 w", "Re2", "not a legal move, unless it uses another");
  for (const std::string text : {"b8=D", "b8D+", "b8=P", "b8=Ф"}) {
    check_move_refused(kAboutToPromote, text, "another language's piece letters");
  }
  check_move_refused(kStartFen, "dd4", "is not a move");
}

TEST_CASE("SAN and UCI survive a round trip") {
  for (const Board& board : random_boards(6, 4)) {
    CAPTURE(to_fen(board));
    for (const Move move : board.moves()) {
      CHECK(parse_move(board, to_san(board, move)) == move);
      CHECK(parse_move(board, to_uci(move)) == move);
    }
  }
}

TEST_CASE("a mangled move is refused or read as a legal one") {
  Rng rng(7);
  for (const Board& board : random_boards(7, 12)) {
    const auto moves = board.moves();
    if (moves.empty()) continue;
    const std::string text = mangled(to_san(board, rng.pick(moves)), rng);
    CAPTURE(text);
    refusal_of([&] { CHECK(moves.contains(parse_move(board, text))); });
  }
}

}  // namespace
}  // namespace ply::chess
