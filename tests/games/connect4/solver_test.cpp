#include "games/connect4/solver/solver.hpp"

#include <doctest/doctest.h>

#include <fstream>

#include "games/connect4/notation.hpp"
#include "games/connect4/tuning/random_positions.hpp"
#include "support/data.hpp"

namespace ply::connect4 {
namespace {

/// Plain alpha-beta on the rules alone, in the solver's values.
int plain_value(const Board& board, int alpha = -Bounds::kLimit, int beta = Bounds::kLimit) {
  if (const auto outcome = board.outcome()) return outcome->winner ? -win_after(board.ply()) : 0;
  for (const Move move : board.moves()) {
    alpha = std::max(alpha, -plain_value(after(board, move), -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

Node node_after(std::string_view moves) { return Node::of(parse_position(moves).state<Board>()); }

TEST_CASE("the solver agrees with plain alpha-beta on end games, with either instruction set") {
  for (const Instructions instructions : {Instructions::Portable, best_instructions()}) {
    Solver solver(instructions);
    solver.prepare(1);
    Rng rng(1);
    for (int round = 0; round < 1000; ++round) {
      const Board board = random_open_position(28 + round % 10, rng);
      const int value = plain_value(board);
      const Solution sign = solver.solve(Node::of(board), {.goal = Goal::Sign});
      CHECK((sign.value.lower > 0) == (value > 0));
      CHECK((sign.value.upper < 0) == (value < 0));
      const Solution exact = solver.solve(Node::of(board));
      REQUIRE(exact.value == Bounds::exactly(value));
      CHECK(-plain_value(after(board, exact.best_move(rng))) == value);
    }
  }
}

TEST_CASE("following up never claims more than a move is worth") {
  Rng rng(2);
  std::array<int, 2> proofs{};
  for (int round = 0; round < 6000; ++round) {
    const Board board = random_open_position(26 + round % 10, rng);
    const Node node = Node::of(board);
    for (const Move move : board.moves()) {
      if (!(board.landing(move) & node.safe_moves())) continue;
      const auto lookahead = Lookahead<Cells>::of(node, board.landing(move));
      if (lookahead.failure) continue;
      const int claim = follow_up_value(lookahead.own, lookahead.threats, lookahead.claimed);
      REQUIRE(-plain_value(after(board, move), -claim, 1 - claim) >= claim);
      ++proofs[node.ply % 2];
    }
  }
  CHECK(proofs[0] > 100);
  CHECK(proofs[1] > 100);
}

TEST_CASE("both instruction sets search the same tree") {
  Solver portable(Instructions::Portable);
  Solver fastest;
  portable.prepare(1);
  fastest.prepare(1);
  Rng rng(3);
  for (int round = 0; round < 30; ++round) {
    const Node node = Node::of(random_open_position(14 + round % 8, rng));
    const Solution solution = portable.solve(node);
    const Solution twin = fastest.solve(node);
    CHECK(solution.value == twin.value);
    CHECK(solution.counts == twin.counts);
  }
}

TEST_CASE("a value is that of the best move, and of the mirror image") {
  Solver solver;
  solver.prepare(4);
  Rng rng(4);
  for (int round = 0; round < 60; ++round) {
    const Node node = Node::of(random_open_position(14 + round % 10, rng));
    int best = -Bounds::kLimit;
    for (Cells moves = node.safe_moves(); moves; moves &= moves - 1) {
      best = std::max(best, -solver.solve(node.after(lowest_cell(moves))).value.lower);
    }
    solver.clear();
    CHECK(solver.solve(Node::of(mirrored(node.own), mirrored(node.other))).value ==
          Bounds::exactly(best));
  }
}

TEST_CASE("a search that is cut short proves nothing false, and leaves nothing false behind") {
  Solver whole;
  Solver cut;
  whole.prepare(1);
  cut.prepare(1);
  Rng rng(5);
  for (int round = 0; round < 40; ++round) {
    const Node node = Node::of(random_open_position(16, rng));
    const Bounds value = whole.solve(node).value;
    for (const std::int64_t nodes : {1, 40, 700, 3000}) {
      const Solution partial = cut.solve(node, {.limits = {.nodes = nodes}});
      CHECK((partial.value & value) == value);
      CHECK(std::cmp_less_equal(partial.counts.nodes, nodes));
    }
    CHECK(cut.solve(node).value == value);
  }
}

TEST_CASE("a value becomes the plies to the end") {
  CHECK(score_of(node_after("121212").static_bounds(), 6) == Score::win(1));
  CHECK(score_of(node_after("44335").static_bounds(), 5) == Score::loss(2));
  CHECK(score_of(Bounds::exactly(1), 0) == Score::win(41));
  CHECK(score_of(Bounds::exactly(1), 1) == Score::win(41));
  CHECK(score_of(Bounds::exactly(-1), 0) == Score::loss(42));
  CHECK(score_of(Bounds::exactly(0), 9) == Score::draw());
  CHECK(score_of({1, 5}, 9) == Score::win(std::nullopt));
  CHECK(score_of({0, 5}, 9) == std::nullopt);
}

TEST_CASE("an unfinished solution is as deep as the wins that it has ruled out") {
  CHECK(Solution({}, {}).depth() == 3);  // each move is looked at, with a ply of each side
  CHECK(Solution({}, {-win_after(12), win_after(13)}).depth() == 11);
  CHECK(Solution({}, {0, win_after(13)}).depth() == 12);
  CHECK(Solution({}, {.lower = 1}).depth() == 42);
}

TEST_CASE("the table narrows an entry, and gives up the one that took the least work") {
  std::vector<BoundsTable::Bucket> bucket(1);
  const BoundsTable table(bucket);
  table.store(1, {.lower = -3}, 1'000'000);
  table.store(1, {.upper = 4}, 1);
  CHECK(table.find(1) == Bounds{-3, 4});
  for (const Cells key : {2, 3, 4, 5}) table.store(key, Bounds::exactly(1), key == 3 ? 1 : 100);
  CHECK(table.find(3) == Bounds{});
  for (const Cells key : {1, 2, 4, 5}) CHECK(table.find(key) != Bounds{});
}

TEST_CASE("the solver gets the scores of Pons's test sets" *
          doctest::skip(!test::outside_data("connect4"))) {
  Solver solver;
  solver.prepare(64);
  for (const auto& [set, count] : {std::pair{"L3_R1", 1000},
                                   {"L2_R1", 1000},
                                   {"L2_R2", 1000},
                                   {"L1_R1", 1000},
                                   {"L1_R2", 50}}) {
    std::ifstream file(test::outside_data(std::string("connect4/Test_") + set).value());
    for (int line = 0; line < count; ++line) {
      std::string moves;
      int score = 0;
      REQUIRE((file >> moves >> score));
      CHECK_MESSAGE(solver.solve(node_after(moves)).value == Bounds::exactly(score), moves);
    }
  }
}

}  // namespace
}  // namespace ply::connect4
