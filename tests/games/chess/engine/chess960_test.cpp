#include <doctest/doctest.h>

#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/engine/search/tactics.hpp"
#include "games/chess/samples.hpp"

namespace ply::chess::engine {
namespace {

TEST_CASE("the engine takes castling onto a rook for a legal, quiet move, and follows it") {
  for (const auto* fen : {"k7/8/8/8/8/8/8/6KR w H", "k7/8/8/8/8/8/8/5KR1 w G",
                          "k7/8/8/8/8/8/8/1K3R2 w F", "rk6/8/8/8/8/8/8/7K b a"}) {
    const Board board = parse_fen(fen);
    const Move move = board.moves()[board.count_moves() - 1];
    CAPTURE(to_fen(board));
    REQUIRE(kind_of(move) == MoveKind::Castling);
    CHECK(is_legal(board, move));
    CHECK_FALSE(is_noisy(board, move));
    CHECK(Evaluator::after(Evaluator::accumulate(board), board, move) ==
          Evaluator::accumulate(after(board, move)));
  }
}

}  // namespace
}  // namespace ply::chess::engine
