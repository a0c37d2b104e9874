#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "ai/limits.hpp"
#include "games/chess/engine/search/style.hpp"
#include "games/chess/engine/search/table.hpp"

namespace ply::chess::engine {

class MateTable;
class Searcher;

/// What to search for.
struct Request {
  Limits limits;
  /// How many of the best moves to value exactly.
  int lines = 1;
  /// Legal moves to choose among; all, when it is empty.
  std::vector<Move> only;
  /// Go on until a mate in this many moves or fewer is found or disproved; 0 for no such goal.
  int mate_in = 0;
  /// Whether to look up the mates with two minor pieces, in place of a search.
  bool mate_tables = true;
  Style style;
  /// Each move's value gets a random bonus up to this, so the choice is never worse by more.
  int slack = 0;
  /// What these moves get besides.
  std::map<Move, int> bonuses;
  /// Called on the searching thread after each depth, with the deepest ply reached. May be empty.
  std::function<void(const SearchReport&, int)> on_depth;
};

/// The chess engine: a table, and a searcher for each thread (Lazy SMP). The threads search the
/// same position and help each other only through the table.
class Engine {
 public:
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Must precede a search. Cheap when nothing changes. Throws MemoryLimitError.
  void prepare(std::int64_t table_mb, int threads, const std::stop_token& stop = {});
  /// Forgets all that it has learnt.
  void new_game();

  /// `position` has a legal move.
  Decision search(const Position& position, const Request& request, const SearchControl& control);

 private:
  /// None unless the position has a table, and there is time to work it out.
  std::optional<Decision> look_up(const Position& position, const Request& request,
                                  const SearchControl& control);

  Table table_;
  std::unique_ptr<MateTable> mate_table_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

}  // namespace ply::chess::engine
