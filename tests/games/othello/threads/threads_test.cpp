#include <doctest/doctest.h>

#include "games/othello/engine/engine.hpp"
#include "support/othello_boards.hpp"

namespace ply::othello::engine {

TEST_CASE("threads prove the same margin as one, and stop together") {
  Engine engine(shipped_weights());
  engine.prepare(1);
  Rng rng(1);
  for (int round = 0; round < 3; ++round) {
    const Board board = test::random_othello_board(rng, 17);
    const int together = engine.search(board, {.proof_only = true, .threads = 4}).moves[0].value;
    engine.clear();
    CHECK(engine.search(board, {.proof_only = true}).moves[0].value == together);
  }
  const Result cut = engine.search(Board(), {.limits = {.nodes = 100'000}, .threads = 4});
  CHECK(cut.passes.back().best.effort.depth >= 9);
  CHECK(Board().moves().contains(cut.moves[0].move));
}

}  // namespace ply::othello::engine
