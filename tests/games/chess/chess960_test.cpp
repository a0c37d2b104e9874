#include "games/chess/chess960.hpp"

#include <doctest/doctest.h>

#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "games/chess/samples.hpp"
#include "support/data.hpp"

namespace ply::chess {
namespace {

Board shuffled(std::string_view fen) { return parse_fen(fen, Rules::Chess960); }

std::string castlings_of(std::string_view fen) {
  MoveList<Board::kMaxMoves> found;
  for (const Move move : shuffled(fen).moves()) {
    if (kind_of(move) == MoveKind::Castling) found.push_back(move);
  }
  return listed(found);
}

TEST_CASE("the 960 starts differ, and have their published numbers") {
  std::set<std::uint64_t> hashes{Board().hash()};
  for (int number = 0; number < kChess960Starts; ++number) {
    const Board board(numbered_start(number));
    hashes.insert(board.hash());
    CHECK(start_number(board) == number);
    CHECK(to_fen(board).ends_with(" w KQkq - 0 1"));
    CHECK(on_both_colours(board.pieces(kWhite, PieceType::Bishop)));
  }
  CHECK(hashes.size() == kChess960Starts + 1);
  CHECK(chess960_start(0).text().starts_with("bbqnnrkr/"));
  CHECK(chess960_start(kUsualStart).text() == kStartFen);
  CHECK(chess960_start(959).text().starts_with("rkrnnqbb/"));
  CHECK(parse_position_under(Rules::Chess960, "959").hash() == chess960_start(959).hash());
  CHECK_THROWS_AS(parse_position_under(Rules::Chess960, "960"), InputError);
  CHECK_THROWS_AS(parse_position("518"), InputError);
}

TEST_CASE("Chess960 perft matches the counts of another program") {
  const std::string text = read_file(test::fixture("games/chess/fixtures/chess960.epd"), 1);
  const auto lines = split(text, "\n");
  CHECK(lines.size() == 48);
  for (const std::string_view line : lines) {
    CAPTURE(line);
    const auto fields = split(line, ";");
    CHECK(perft(shuffled(fields[0]), 3) == parse_number<std::uint64_t>(split(fields[1])[1]));
  }
}

TEST_CASE("in Chess960 the king and rook castle to the usual squares from anywhere") {
  const auto castled = [](std::string_view fen, std::string_view move) {
    const Board board = shuffled(fen);
    CHECK_FALSE(board.is_capture(parse_move(board, move)));
    return to_fen(after(board, parse_move(board, move))).substr(15);
  };
  CHECK(castled("k7/8/8/8/8/8/8/6KR w K", "g1h1") == "5RK1 b - - 1 1");
  CHECK(castled("k7/8/8/8/8/8/8/5KR1 w K", "O-O") == "5RK1 b - - 1 1");
  CHECK(castled("k7/8/8/8/8/8/8/1K3R2 w K", "b1g1") == "5RK1 b - - 1 1");
  CHECK(castled("7k/8/8/8/8/8/8/RK6 w Q", "O-O-O") == "2KR4 b - - 1 1");
  CHECK(castled("7k/8/8/8/8/8/8/RK6 w Q", "b1c1") == "R1K5 b - - 1 1");

  CHECK(castlings_of("7k/8/8/8/8/8/8/RK1N4 w Q") == "");      // the rook's square is taken
  CHECK(castlings_of("7k/8/8/8/8/8/8/qRK5 w Q") == "");       // the rook was the king's shield
  CHECK(castlings_of("k2r4/8/8/8/8/8/8/1K5R w K") == "");     // the king would cross an attack
  CHECK(castlings_of("3r3k/8/8/8/8/8/8/RK6 w Q") == "b1a1");  // the rook may land on one
}

TEST_CASE("X-FEN names a rook by its file only where it must, and Shredder-FEN always") {
  const std::string pieces = "rr2k2r/8/8/8/8/8/8/RR2K1RR w ";
  const Board inner = shuffled(pieces + "GQkb");
  CHECK(to_fen(inner) == pieces + "GQkb - 0 1");
  CHECK(to_fen(inner, FenStyle::Shredder) == pieces + "GAhb - 0 1");
  CHECK(inner.hash() != shuffled(pieces + "KQkq").hash());
  CHECK(parse_fen(pieces + "GAhb").hash() == inner.hash());
  CHECK(parse_fen(pieces + "HAha").rules() == Rules::Standard);
  CHECK(parse_position("lichess.org/analysis/chess960/" + pieces + "KQkq").variant() == "chess960");
}

TEST_CASE("in random games of Chess960, positions and moves read back from their text") {
  Rng rng(960);
  int castlings = 0;
  for (int game = 0; game < 150; ++game) {
    Board board(numbered_start(static_cast<int>(rng.below(kChess960Starts))));
    for (int ply = 0; ply < 60 && !board.outcome(); ++ply) {
      for (const FenStyle style : {FenStyle::Usual, FenStyle::Shredder}) {
        REQUIRE(shuffled(to_fen(board, style)).hash() == board.hash());
      }
      const auto moves = board.moves();
      const bool castles = kind_of(moves[moves.size() - 1]) == MoveKind::Castling;
      const Move move = castles ? moves[moves.size() - 1] : rng.pick(moves);
      castlings += castles ? 1 : 0;
      REQUIRE(parse_move(board, to_uci(move)) == move);
      REQUIRE(parse_move(board, to_san(board, move)) == move);
      board.play(move);
    }
  }
  CHECK(castlings > 30);
}

}  // namespace
}  // namespace ply::chess
