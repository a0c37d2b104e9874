#include "games/chess/tune/tuning.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "games/chess/samples.hpp"
#include "games/chess/tune/starting_values.hpp"
#include "support/data.hpp"

namespace ply::chess::engine {
namespace {

std::string fixture_games() {
  return read_file(test::fixture("games/chess/engine/fixtures/self_play_v1.games"), 1);
}

std::string rewritten(std::string_view text) {
  const SelfPlayFile file = parse_self_play(text);
  std::string lines = header_line(file.terms);
  for (const SelfPlayGame& game : file.games) lines += game_line(game);
  return lines;
}

TEST_CASE("every weight has one starting value") {
  int next = 0;
  for (const TermGuess& run : term_guesses()) {
    CHECK_MESSAGE(run.term.first == next, run.name);
    next += run.term.size;
  }
  CHECK(next == kWeightCount);
}

TEST_CASE("a version 1 games file reads back as it was written, however it was saved") {
  const std::string text = fixture_games();
  CHECK(parse_self_play(text).games.size() == 2);
  CHECK(rewritten(text) == text);

  std::string resaved = "\xEF\xBB\xBF";
  for (const char letter : text) resaved += letter == '\n' ? "\r\n\r\n" : std::string(1, letter);
  CHECK(rewritten(resaved) == text);
  CHECK(rewritten(text.substr(0, text.size() - 1)) == text);
  CHECK(rewritten(text + "e2e4 e7e5 g1f3:2") == text);
}

TEST_CASE("a bad games file is refused, with the line and the reason") {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { parse_self_play(text); });
  };
  const std::string header = header_line({1, 100});
  CHECK(refusal("") == "it is empty");
  CHECK(refusal("1. e4 e5\n") == "line 1: it must begin with 'plyground-chess-games'");
  CHECK(refusal("plyground-chess-games 2\n") == "line 1: only version 1 can be read");
  CHECK(refusal(header + "e2e4:1\n") == "line 2: a game must end with 1-0, 0-1 or 1/2-1/2");
  CHECK(refusal(header + "e2e4:1 e7e5 1-0\n") == "line 2: 'e7e5' lacks its value");
  CHECK(refusal(header + "\ne2e5:1 1-0\n").starts_with("line 3: "));

  Rng rng(1);
  int refused = 0;
  const std::string text = fixture_games();
  for (int trial = 0; trial < 300; ++trial)
    refused += refusal(mangled(text, rng)) != "accepted" ? 1 : 0;
  CHECK(refused > 150);
}

TEST_CASE("tuning moves a weight the way that the games point") {
  // White wins a pawn on the second move, and then loses every game.
  const SelfPlayFile file =
      parse_self_play(header_line({1, 100}) + "e2e4 d7d5 e4d5 g8f6:0 g1f3:0 h7h6:0 0-1\n");
  Tuning tuning;
  for (int copy = 0; copy < 100; ++copy) tuning.add(file.games.front());
  const TuningResult result = tuning.fit(1, {});
  const int pawn = term::kMaterial[index_of(PieceType::Pawn)];
  CHECK(result.positions == 300);
  CHECK(result.weights[pawn].early < starting_values().weights[pawn].early);
  CHECK(result.loss_fitted < result.loss_of_guesses);
}

}  // namespace
}  // namespace ply::chess::engine
