#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>
#include <vector>

#include "ai/pages.hpp"
#include "games/othello/board.hpp"
#include "games/othello/engine/worker.hpp"

namespace ply::othello::engine {

/// What a search is for.
struct Task {
  /// Its depth counts discs placed, and holds only while there are more than `solve_from` empty
  /// squares.
  Limits limits;
  int solve_from = 0;
  /// Takes the shortest way to a proof, with no care for having a good move before then.
  bool proof_only = false;
  /// At the end of the game, only tells wins, draws and losses apart.
  bool sign_only = false;
  bool probcut = true;
  /// Against the clock, spends little on a position that has only one move.
  bool hurries_only_move = false;
  /// How many of the best moves get values of their own.
  int lines = 1;
  int threads = 1;
  /// Unless 0, chooses among equal moves.
  std::uint64_t seed = 0;
};

struct RankedMove {
  Move move = Move::None;
  int value = 0;  // in parts of a disc
  Effort effort;  // that gave the value
};

struct Result {
  /// Best first. Past the task's lines, the values are only upper bounds.
  std::vector<RankedMove> moves;
  /// Each finished pass over the moves, with the nodes and seconds that it took.
  struct Pass {
    RankedMove best;
    std::uint64_t nodes = 0;
    double seconds = 0;
  };
  std::vector<Pass> passes;
  Effort under_way;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Searches ever deeper, then to the end of the game with ever more caution, until it has a proof.
/// Its table carries over from one position to the next.
class Engine {
 public:
  explicit Engine(SharedWeights weights,
                  platform::Instructions instructions = platform::best_instructions());

  /// Sets the size of the table, which is kept if it has that size. Call it before search().
  /// Throws a MemoryLimitError of tt_mb.
  void prepare(std::int64_t mebibytes, const std::stop_token& stop = {});
  void clear();

  /// `root` has a move.
  Result search(const Board& root, const Task& task, const SearchControl& control = {});

  /// A result as the overlay and the command line show it.
  SearchReport report(const Board& root, const Task& task, const Result& result) const;

 private:
  class RootSearch;

  std::vector<Move> expected_line(Board board, Move first) const;

  SharedWeights weights_;
  platform::Instructions instructions_;
  Pages pages_;
  Table table_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

/// In the hundredths of a disc that scores are given in.
constexpr int points_of(int value) { return value * 100 / kDisc; }

}  // namespace ply::othello::engine
