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

1. f3 e5 2. g4 {a} ;{brace}
{inside} 2... Qh4# 0-1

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

TEST_CASE("any comment reads back, and only a single word makes a line too long") {
  Rng rng(1);
  const std::vector<std::string> pieces{"%", " ", "}", "{", "\n", ";", "é", std::string(45, 'x')};
  for (int round = 0; round < 200; ++round) {
    GameTree game = chess_game(start_position(), "e4 e5 Nf3 Nc6");
    for (const std::uint32_t ply : {1, 2, 3, 4}) {
      Notes& move = game.annotate(NodeId{ply});
      move.comment = "a";
      for (int i = 0; i < 20; ++i) move.comment += rng.pick(pieces);
    }
    const std::string text = write(game);
    const auto file = opened(text);
    CHECK(file->warnings().empty());
    const GameTree read = file->load(0);
    for (const std::uint32_t ply : {1, 2, 3, 4}) {
      CHECK(split(read.notes(NodeId{ply}).comment) == split(game.notes(NodeId{ply}).comment));
    }
    for (const std::string_view line : split(text, "\n")) {
      CHECK((line.size() < 80 || split(line).size() == 1));
      CHECK_FALSE(line.starts_with('%'));
    }
  }
}

TEST_CASE("a long tag is kept whole") {
  GameTree game = chess_game(start_position(), "e4");
  game.info().set_tag("Site", repeated("é \"", 300));
  CHECK(opened(write(game))->load(0).info().tag("Site") == game.info().tag("Site"));
}

TEST_CASE("a player's tag gives away no path and no option of an outside engine") {
  GameTree game = chess_game(start_position(), "e4");
  game.info().players = {{"uci:cmd=/home/ann/fruit,option.Key=secret", "gone:file=/home/ann/a"}};
  for (const std::string& text : {write(game), write_match_game(game, "")}) {
    check_holds(text, "[White \"Fruit\"]\n[Black \"gone\"]");
    CHECK(text.find("ann") == std::string::npos);
    CHECK(text.find("secret") == std::string::npos);
  }
}

}  // namespace
}  // namespace ply::chess::pgn
