#include "games/chess/tune/tuning.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/network/network_evaluator.hpp"
#include "games/chess/samples.hpp"
#include "games/chess/tune/network_training.hpp"
#include "games/chess/tune/starting_values.hpp"
#include "games/chess/tune/targets.hpp"
#include "support/data.hpp"

namespace ply::chess::engine {
namespace {

std::string fixture_games(int version) {
  return read_file(
      test::fixture("games/chess/engine/fixtures/self_play_v" + std::to_string(version) + ".games"),
      1);
}

std::string rewritten(std::string_view text) {
  const SelfPlayFile file = parse_self_play(text);
  std::string lines = header_line(file.terms);
  for (const SelfPlayGame& game : file.games) lines += game_bytes(game);
  return lines;
}

constexpr std::string_view kTextHeader = "plyground-chess-games 1 seed 1 nodes 100\n";

/// White wins a pawn on the second move, and then loses every game.
SelfPlayFile costly_pawn_games() {
  std::string text(kTextHeader);
  for (int copy = 0; copy < 100; ++copy) text += "e2e4 d7d5 e4d5 g8f6:0 g1f3:0 h7h6:0 0-1\n";
  return parse_self_play(text);
}

TEST_CASE("every weight has one starting value") {
  int next = 0;
  for (const TermGuess& run : term_guesses()) {
    CHECK_MESSAGE(run.term.first == next, run.name);
    next += run.term.size;
  }
  CHECK(next == kWeightCount);
}

TEST_CASE("a version 1 games file gives the same games, however it was saved") {
  const std::string text = fixture_games(1);
  CHECK(parse_self_play(text).games.size() == 2);
  const SelfPlayGame game =
      parse_self_play(std::string(kTextHeader) + "e2e4 e7e5:-31 1/2-1/2").games.at(0);
  CHECK(to_uci(game.opening.at(0)) == "e2e4");
  CHECK(to_uci(game.turns.at(0).move) == "e7e5");
  CHECK(game.turns.at(0).value == -31);
  CHECK(game.result == 0.5);

  std::string resaved = "\xEF\xBB\xBF";
  for (const char letter : text) resaved += letter == '\n' ? "\r\n\r\n" : std::string(1, letter);
  CHECK(rewritten(resaved) == rewritten(text));
  CHECK(rewritten(text.substr(0, text.size() - 1)) == rewritten(text));
  CHECK(rewritten(text + "e2e4 e7e5 g1f3:2") == rewritten(text));
}

TEST_CASE("a version 2 games file reads back, less a last game that is cut short") {
  const std::string bytes = fixture_games(2);
  const SelfPlayFile file = parse_self_play(bytes);
  REQUIRE(file.games.size() == 2);
  CHECK(file.terms == SelfPlayOptions{.seed = 5, .nodes = 50});
  CHECK(rewritten(bytes) == bytes);
  for (std::size_t cut = 1; cut <= game_bytes(file.games.back()).size(); ++cut) {
    CHECK(parse_self_play(bytes.substr(0, bytes.size() - cut)).games.size() == 1);
  }
}

TEST_CASE("a bad games file is refused, with the line and the reason") {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { parse_self_play(text); });
  };
  const std::string header(kTextHeader);
  CHECK(refusal("") == "it is empty");
  CHECK(refusal("1. e4 e5\n") == "line 1: it must begin with 'plyground-chess-games'");
  CHECK(refusal("plyground-chess-games 3\n") == "line 1: only versions 1 and 2 can be read");
  CHECK(refusal(header + "e2e4:1\n") == "line 2: a game must end with 1-0, 0-1 or 1/2-1/2");
  CHECK(refusal(header + "e2e4:1 e7e5 1-0\n") == "line 2: 'e7e5' lacks its value");
  CHECK(refusal(header + "\ne2e5:1 1-0\n").starts_with("line 3: "));
  CHECK(refusal(header_line({1, 100}) + "\3\1\1\1\1") == "game 1: its result is unknown");
  CHECK(refusal(header_line({1, 100}) + "\1\1\1\1\1\1\1") == "game 1: it has an illegal move");

  Rng rng(1);
  int refused = 0;
  const std::string text = fixture_games(1);
  for (int trial = 0; trial < 300; ++trial)
    refused += refusal(mangled(text, rng)) != "accepted" ? 1 : 0;
  CHECK(refused > 150);
}

TEST_CASE("tuning moves a weight the way that the games point") {
  Tuning tuning;
  tuning.add(costly_pawn_games());
  const TuningResult result = tuning.fit(1, {});
  const int pawn = term::kMaterial[index_of(PieceType::Pawn)];
  CHECK(result.positions == 300);
  CHECK(result.weights[pawn].early < starting_values().weights[pawn].early);
  CHECK(result.loss_fitted < result.loss_of_guesses);
}

TEST_CASE("a file's scale is the value at which its games were won with odds of e to 1") {
  SelfPlayFile file;
  for (int game = 0; game < 1000; ++game) {
    file.games.push_back({.turns = {{.value = 300}}, .result = game < 731 ? 1.0 : 0.0});
  }
  CHECK(std::abs(fitted_scale(file) - 300) < 2);
}

TEST_CASE("the trainer sees each position as the engine does") {
  const SelfPlayGame game = parse_self_play(fixture_games(2)).games.front();
  Lessons lessons;
  lessons.add(game, kPointsForOddsOfE);
  const std::vector<float> targets = targets_of(game, kPointsForOddsOfE, kNetworkHindsight);

  NetworkEvaluator evaluator(shipped_network());
  Board board;
  for (const Move move : game.opening) board.play(move);
  double loss = 0;
  int positions = 0;
  for (std::size_t turn = 0; turn < targets.size(); board.play(game.turns[turn++].move)) {
    if (!is_worth_learning(board, game.turns[turn]) || known_value(board)) continue;
    const int value = evaluator.evaluate(board);
    const double score =
        tune::expected_score(board.side_to_move() == kWhite ? value : -value, kPointsForOddsOfE);
    loss -= targets[turn] * std::log(score) + (1 - targets[turn]) * std::log(1 - score);
    ++positions;
  }
  CHECK(positions > 20);
  CHECK(std::abs(tune::mean_loss(unrounded(*shipped_network()), lessons.untaught()) -
                 loss / positions) < 0.001);
}

TEST_CASE("training moves a network the way that the games point, from any start") {
  NetworkTraining training;
  training.add(costly_pawn_games());
  const Board pawn_up = start_position().after("e4 d5 exd5 Nf6").state<Board>();
  for (const auto& start : {shipped_network(), std::shared_ptr<const Network>()}) {
    const NetworkResult result = training.train({.start = start, .epochs = 100, .threads = 2});
    CHECK(result.positions == 300);
    CHECK(result.loss < result.loss_before);
    CHECK(NetworkEvaluator(parse_network(network_bytes(*result.network))).evaluate(pawn_up) < -50);
  }
}

}  // namespace
}  // namespace ply::chess::engine
