#include <doctest/doctest.h>

#include <cmath>

#include "games/chess/engine/evaluation/evaluator.hpp"
#include "games/chess/samples.hpp"

namespace ply::chess::engine {
namespace {

int value_of(const Board& board) {
  return Evaluator().evaluate(board, Evaluator::accumulate(board));
}
int value_of(std::string_view fen) { return value_of(parse_fen(fen)); }

/// The same position with the colours swapped, less its rights to castle.
Board recoloured(const Board& board, bool swap) {
  Setup setup{.side_to_move = swap ? opponent(board.side_to_move()) : board.side_to_move()};
  for (const Square square : Squares(board.occupied())) {
    const Piece piece = *board.piece_at(square);
    setup.pieces[swap ? square ^ 56 : square] = {swap ? opponent(piece.side) : piece.side,
                                                 piece.type};
  }
  return Board(setup);
}

TEST_CASE("updating the accumulator gives what working it out again does") {
  for (const Board& board : random_boards(1, 2)) {
    const auto before = Evaluator::accumulate(board);
    CHECK(std::ranges::all_of(board.moves(), [&](Move move) {
      return Evaluator::after(before, board, move) == Evaluator::accumulate(after(board, move));
    }));
  }
}

TEST_CASE("the engine's evaluation favours neither colour") {
  Evaluator evaluator;
  for (const Board& board : random_boards(2, 2)) {
    const Board same = recoloured(board, false);
    const Board swapped = recoloured(board, true);
    CHECK(evaluator.evaluate(same, Evaluator::accumulate(same)) ==
          evaluator.evaluate(swapped, Evaluator::accumulate(swapped)));
  }
}

TEST_CASE("the trace that tuning fits adds up to the cached evaluation") {
  Evaluator evaluator;
  int traced_boards = 0;
  for (const Board& board : random_boards(3, 2)) {
    const auto traced = trace(board);
    if (!traced) continue;
    ++traced_boards;
    double sum = 0;
    for (int index = 0; index < kWeightCount; ++index) {
      sum += traced->counts[index] *
             (kWeights[index].early() * traced->early + kWeights[index].late() * traced->late);
    }
    const int value = evaluator.evaluate(board, Evaluator::accumulate(board));
    CHECK(std::abs((board.side_to_move() == kWhite ? sum : -sum) - value) < 1.01);
  }
  CHECK(traced_boards > 1000);
}

TEST_CASE("endings that cannot be won are valued near a draw") {
  CHECK(std::abs(value_of("8/8/4k3/8/8/2NN4/4K3/8 w - -")) < 30);
  CHECK(std::abs(value_of("8/8/3bk3/8/8/2R5/4K3/8 w - -")) < 80);
  CHECK(std::abs(value_of("7k/8/8/7P/8/3B4/4K3/8 w - -")) < 30);
  CHECK(value_of("7k/8/8/7P/8/4B3/4K3/8 w - -") > 300);
}

TEST_CASE("a bare king is worse off in the corner where it can be mated") {
  CHECK(value_of("k7/8/2K5/8/8/8/8/7R w - -") > value_of("8/8/2K5/8/4k3/8/8/7R w - -"));
  CHECK(value_of("k7/8/2K5/8/8/8/8/5BN1 w - -") > value_of("7k/8/5K2/8/8/8/8/5BN1 w - -"));
}

}  // namespace
}  // namespace ply::chess::engine
