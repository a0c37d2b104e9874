#include "games/chess/pgn/writer.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/rng.hpp"
#include "core/text.hpp"
#include "games/chess/fen.hpp"
#include "games/chess/move_text.hpp"

namespace ply::chess::pgn {
namespace {

Game game_of(const Board& start, std::string_view moves) {
  Game game{.start = start};
  for (Board board = start; const std::string_view word : split(moves)) {
    game.moves.push_back({parse_move(board, word)});
    board.play(game.moves.back().move);
  }
  return game;
}

TEST_CASE("a game is written in the export format") {
  Game game = game_of(Board(), "f3 e5 g4 Qh4");
  game.tags = {{"White", "A \"B\" C:\\d\ne"}, {"Annotator", "x"}, {"Result", "1-0"}};
  game.moves[2].comment = "a {brace}\ninside";
  game.outcome = {kBlack, Reason::Checkmate};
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
  CHECK(write(game_of(parse_fen("4k3/8/8/8/8/8/4P3/4K3 b - - 3 27"), "Kd7 e4")).ends_with(R"(
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 3 27"]
[SetUp "1"]

27... Kd7 28. e4 *

)"));
}

TEST_CASE("no comment makes a line too long, hides it or leaves its braces") {
  Rng rng(1);
  const std::vector<std::string> pieces{"%", " ", "}", "{", "\n", "é", std::string(45, 'x')};
  for (int round = 0; round < 200; ++round) {
    Game game = game_of(Board(), "e4 e5 Nf3 Nc6");
    for (NotedMove& move : game.moves) {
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
