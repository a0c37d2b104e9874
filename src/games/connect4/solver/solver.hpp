#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <stop_token>

#include "ai/pages.hpp"
#include "games/connect4/solver/prover.hpp"
#include "games/connect4/solver/solution.hpp"

namespace ply::connect4 {

class Book;

struct SolveOptions {
  Goal goal = Goal::Exact;
  Limits limits;
  int threads = 1;
  const Book* book = nullptr;
  /// What the caller already knows of the value.
  Bounds known;
};

/// Finds the exact value of positions. Its table carries over from one to the next.
class Solver {
 public:
  explicit Solver(Instructions instructions = best_instructions());

  /// Sets the size of the table, which is kept if it has that size. Call it before solve().
  /// Throws a MemoryLimitError of tt_mb.
  void prepare(std::int64_t mebibytes, const std::stop_token& stop = {});
  void clear();

  /// `root` has a move. If the limits or a stop come first, the solution falls short of the goal.
  Solution solve(const Node& root, const SolveOptions& options = {},
                 const SearchControl& control = {});

  /// A solution as the overlay and the command line show it.
  SearchReport report(const Solution& solution) const;

 private:
  Instructions instructions_;
  Pages pages_;
  BoundsTable table_;
  std::deque<Prover> provers_;  // one a thread
  std::unique_ptr<ThreadCoordinator> coordinator_ = std::make_unique<ThreadCoordinator>();
};

}  // namespace ply::connect4
