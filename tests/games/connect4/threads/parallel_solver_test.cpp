#include <doctest/doctest.h>

#include "games/connect4/solver/solver.hpp"
#include "games/connect4/tuning/random_positions.hpp"

namespace ply::connect4 {
namespace {

TEST_CASE("several threads find the value that one does") {
  Solver alone;
  Solver together;
  alone.prepare(1);
  together.prepare(1);
  Rng rng(1);
  for (int round = 0; round < 24; ++round) {
    const Node node = Node::of(random_open_position(15 + round % 6, rng));
    const Solution solution = together.solve(node, {.threads = 2 + round % 3});
    CHECK(solution.value == alone.solve(node).value);
    CHECK(solution.meets(Goal::Exact));
  }
}

TEST_CASE("a stop ends every thread, and the solution says that it is unproven") {
  Solver solver;
  solver.prepare(1);
  std::stop_source source;
  const auto stop_once_busy = [&](const SearchReport& report) {
    if (report.counts.nodes > 5000) source.request_stop();
  };
  const Solution solution =
      solver.solve({}, {.threads = 3}, {.stop = source.get_token(), .on_progress = stop_once_busy});
  CHECK(!solution.meets(Goal::Sign));
  CHECK(solver.report(solution).note.starts_with("Unproven"));
}

}  // namespace
}  // namespace ply::connect4
