#include "games/chess/pgn/writer.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/rng.hpp"
#include "core/text.hpp"
#include "games/chess/pgn/opening.hpp"

namespace ply::chess::pgn {
namespace {

TEST_CASE("a game is written in the export format") {
  GameTree game = chess_game(start_position(), "f3 e5 g4 Qh4");
  game.info().tags = {{"White", "A \"B\" C:\\d\ne"}, {"Annotator", "x"}, {"Result", "1-0"}};
  game.annotate(NodeId{3}).comment = "a {brace}\ninside";
  CHECK(write(game) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" C:\\d e"]
[Black "?"]
[Result "0-1"]
[Annotator "x"]

1. f3 e5 2. g4 {a (brace) inside} 2... Qh4# 0-1

)");
}

TEST_CASE("a set-up position keeps its move number and its side to move") {
  CHECK(
      write(chess_game(parse_position("4k3/8/8/8/8/8/4P3/4K3 b - - 3 27"), "Kd7 e4")).ends_with(R"(
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 3 27"]
[SetUp "1"]

27... Kd7 28. e4 *

)"));
}

TEST_CASE("a match's game has each move's score and time, and no clocks") {
  GameTree game = chess_game(start_position(), "e4 e5");
  game.annotate(NodeId{2}) = {
      .clocks = {{1, 1}}, .score = Score::estimate(31), .depth = 12, .thinking_seconds = 0.1};
  check_holds(write_match_game(game, "stopped"),
              "1. e4 {book} 1... e5 {+0.31/12 0.100s} {stopped} *");
}

TEST_CASE("no comment makes a line too long, hides it or leaves its braces") {
  Rng rng(1);
  const std::vector<std::string> pieces{"%", " ", "}", "{", "\n", "é", std::string(45, 'x')};
  for (int round = 0; round < 200; ++round) {
    GameTree game = chess_game(start_position(), "e4 e5 Nf3 Nc6");
    for (const std::uint32_t ply : {1, 2, 3, 4}) {
      Notes& move = game.annotate(NodeId{ply});
      move.comment = "a";
      for (int i = 0; i < 20; ++i) move.comment += rng.pick(pieces);
    }
    const std::string text = write(game);
    CHECK(std::ranges::count(text, '{') == 4);
    CHECK(std::ranges::count(text, '}') == 4);
    for (const std::string_view line : split(text, "\n")) {
      CHECK(line.size() < 80);
      CHECK_FALSE(line.starts_with('%'));
    }
  }
}

}  // namespace
}  // namespace ply::chess::pgn
