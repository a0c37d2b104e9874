#include "analysis/review.hpp"

#include <doctest/doctest.h>

#include "analysis/setup.hpp"
#include "support/oracle.hpp"

namespace ply::test {
namespace {

using analysis::Mark;

analysis::Review review_of(const GameModule& game, const GameTree& record) {
  PlayerInstance instance;
  analysis::Valuer valuer(game, instance, game.parse_player(game.analysis_config->reviewer));
  return analysis::review(valuer, record);
}

analysis::Review review_of(const char* id, const char* moves) {
  return review_of(find_game(id), analysis::read_game(find_game(id), moves));
}

TEST_CASE("a tic-tac-toe review is exact, and names the move after which the loser stayed lost") {
  const GameModule& game = find_game("tictactoe");
  Oracle oracle;
  Rng rng(9);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector positions{game.start_position()};
    std::vector<Move> moves;
    while (!positions.back().outcome()) {
      moves.push_back(rng.pick(positions.back().legal_moves()));
      positions.push_back(positions.back().after(moves.back()));
    }
    const analysis::Review review = review_of(game, GameTree(positions.front(), moves));
    const std::optional<Side> winner = positions.back().outcome()->winner;
    std::optional<std::size_t> thrown;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
      const analysis::MoveReview& move = review.moves[ply].value();
      const Score played = oracle.of_move(positions[ply], moves[ply]);
      Score best = played;
      for (const Move other : positions[ply].legal_moves()) {
        best = std::ranges::max(best, oracle.of_move(positions[ply], other), {}, analysis::rank_of);
      }
      CHECK(move.played.score == played);
      CHECK(oracle.of_move(positions[ply], move.best.move()) == best);
      CHECK((move.mark == Mark::Best) == (played == best));
      CHECK((move.mark >= Mark::Mistake) == (played.kind != best.kind));
      if (played.kind != best.kind && move.side != winner) thrown = ply;
    }
    CHECK(review.turning_point == thrown);
  }
}

TEST_CASE("a review says in words where the game turned") {
  const analysis::Review lost = review_of("tictactoe", "1259476");
  CHECK(lost.summary == "O's move 1, cell 2, turned a draw into a loss.");
  CHECK(lost.moves[1].value().better.text == "After cell 5, it is a draw with best play.");
  CHECK(review_of("tictactoe", "519").summary == "Neither side made a mistake.");

  const analysis::Review mated = review_of("chess", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
  CHECK(mated.turning_point == 5);
  CHECK(mated.moves[5].value().mark == Mark::Blunder);
  CHECK(mated.moves[6].value().mark == Mark::Best);
  CHECK(mated.count(Side::First, Mark::Blunder) == 0);
}

TEST_CASE("estimates are marked by the advantage that they lose") {
  const auto mark = [](int best, int played) {
    return analysis::mark_for(find_game("chess"), Score::estimate(best), Score::estimate(played));
  };
  CHECK(mark(0, 0) == Mark::Best);
  CHECK(mark(0, -30) == Mark::Good);
  CHECK(mark(0, -60) == Mark::Inaccuracy);
  CHECK(mark(0, -120) == Mark::Mistake);
  CHECK(mark(0, -300) == Mark::Blunder);
  CHECK(mark(1200, 900) == Mark::Good);
}

}  // namespace
}  // namespace ply::test
