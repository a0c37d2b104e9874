#include "games/othello/engine/engine.hpp"

#include <doctest/doctest.h>

#include "games/othello/module/module.hpp"
#include "games/othello/notation.hpp"
#include "games/othello/tune/fitting.hpp"
#include "rules/position_of.hpp"
#include "support/othello_boards.hpp"
#include "support/positions.hpp"

namespace ply::othello::engine {
namespace {

using platform::Instructions;
using test::random_othello_board;

int plain_alpha_beta(const Board& board, int alpha = -kSquareCount, int beta = kSquareCount) {
  const auto moves = board.moves();
  if (moves.empty()) return board.discs().final_margin();
  for (const Move move : moves) {
    alpha = std::max(alpha, -plain_alpha_beta(after(board, move), -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

int plain_minimax(const Board& board, int depth) {
  if (board.outcome()) return kDisc * board.discs().final_margin();
  if (depth == 0) return shipped_weights()->estimate(board.discs());
  int best = -kBestValue;
  for (const Move move : board.moves()) {
    best =
        std::max(best, -plain_minimax(after(board, move), depth - (move == Board::kPass ? 0 : 1)));
  }
  return best;
}

Engine small_engine(Instructions instructions = platform::best_instructions()) {
  Engine engine(shipped_weights(), instructions);
  engine.prepare(1);
  return engine;
}

TEST_CASE("the solver agrees with plain alpha-beta on every move, with any processor") {
  for (const Instructions instructions :
       {Instructions::Portable, Instructions::Avx2, Instructions::Avx512}) {
    if (instructions > platform::best_instructions()) continue;
    Engine engine = small_engine(instructions);
    Rng rng(static_cast<std::uint64_t>(instructions));
    for (int round = 0; round < 60; ++round) {
      const Board board = random_othello_board(rng, 1 + round % 10);
      CAPTURE(Notation::text(board));
      for (const RankedMove& move : engine.search(board, {.lines = kSquareCount}).moves) {
        CHECK(move.value == -kDisc * plain_alpha_beta(after(board, move.move)));
      }
    }
  }
}

TEST_CASE("the table and the pruning change no margin, and every processor visits the same nodes") {
  Engine engine = small_engine();
  Engine portable = small_engine(Instructions::Portable);
  Rng rng(4);
  for (int round = 0; round < 4; ++round) {
    const Board board = random_othello_board(rng, 13);
    const Result result = engine.search(board, {.proof_only = true});
    CHECK(result.moves[0].value == kDisc * plain_alpha_beta(board));
    CHECK(portable.search(board, {.proof_only = true}).nodes == result.nodes);
  }
}

TEST_CASE("selective passes leave no mark on a proof, whose line ends in its margin") {
  Rng rng(5);
  for (int round = 0; round < 6; ++round) {
    const Position position = position_of<Notation>(random_othello_board(rng, 18));
    const SearchReport report = test::decide(game_module(), position, "solver:tt_mb=1").report;
    REQUIRE(report.score.value().proven());
    CHECK(
        test::decide(game_module(), position, "engine:probcut=off,depth=18,tt_mb=1").report.score ==
        report.score);
    CHECK(test::decide(game_module(), position, "solver:margin=off,tt_mb=1")
              .report.score.value()
              .kind == report.score->kind);
    Position end = position;
    for (const Move move : report.line) end = end.after(move);
    REQUIRE(end.outcome());
    CHECK(Score::of(*end.outcome(), position.side_to_move()) == report.score);
  }
}

TEST_CASE("FFO's first problem is won by 18, from g8") {
  const Position position =
      parse_position("--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X");
  const Decision decision = test::decide(game_module(), position, "solver:tt_mb=1");
  CHECK(position.move_id(decision.move) == "g8");
  CHECK(describe(decision.report.score.value()) == "win by 18");
}

TEST_CASE("without ProbCut the engine finds minimax's value") {
  Engine engine = small_engine();
  Rng rng(6);
  for (int round = 0; round < 20; ++round) {
    const Board board = random_othello_board(rng, 6 + 2 * round);
    engine.clear();
    CHECK(engine.search(board, {.limits = {.depth = 4}, .probcut = false}).moves[0].value ==
          plain_minimax(board, 4));
  }
}

TEST_CASE("a search that is cut short has a legal move, and claims no proof") {
  Rng rng(7);
  const Position position = position_of<Notation>(random_othello_board(rng, 30));
  for (const char* spec : {"solver:nodes=1", "solver:nodes=5000", "engine:timeout_ms=0"}) {
    const Decision decision = test::decide(game_module(), position, std::string(spec) + ",tt_mb=1");
    CHECK(position.is_legal(decision.move));
    CHECK_FALSE(decision.report.score.value().proven());
    CHECK(decision.report.counts.nodes < 6000);
  }
}

TEST_CASE("the evaluation is the same for a board's turns and mirror images") {
  Rng rng(8);
  for (int empties = 1; empties < 60; ++empties) {
    const Discs discs = random_othello_board(rng, empties).discs();
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      Discs image;
      for (const int square : Each{discs.mover}) image.mover |= bit(image_of(square, symmetry));
      for (const int square : Each{discs.other}) image.other |= bit(image_of(square, symmetry));
      REQUIRE(shipped_weights()->estimate(image) == shipped_weights()->estimate(discs));
    }
  }
}

TEST_CASE("the shipped weights foresee solved endings") {
  Engine engine = small_engine();
  std::vector<tune::Lesson> lessons;
  for (std::uint64_t game = 0; game < 40; ++game) {
    tune::play_for_lessons(engine, {.depth = 1, .solve_from = 12}, game, lessons);
  }
  std::erase_if(lessons,
                [](const tune::Lesson& lesson) { return count(lesson.discs.empty()) > 12; });
  const std::vector<std::int8_t> nothing(std::size_t{kPhases} * parameters().count);
  CHECK(tune::error_of(*shipped_weights(), lessons) < 7);
  CHECK(tune::error_of(Weights(nothing), lessons) > 15);
}

TEST_CASE("a file of weights that is damaged, cut short or newer is refused") {
  const std::string bytes =
      weights_bytes(std::vector<std::int8_t>(std::size_t{kPhases} * parameters().count, 1));
  CHECK(parse_weights(bytes)->estimate(Board().discs()) == kPatternCount + 2);
  std::string damaged = bytes;
  damaged[1000] = 2;
  std::string newer = bytes;
  newer[newer.find('\n') - 1] = '2';
  for (const std::string& bad :
       {damaged, newer, bytes.substr(0, 5000), bytes + '\n', std::string()}) {
    CHECK_THROWS_AS(parse_weights(bad), InputError);
  }
}

}  // namespace
}  // namespace ply::othello::engine
