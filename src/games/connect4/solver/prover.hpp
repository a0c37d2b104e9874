#pragma once

#include <array>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "ai/limits.hpp"
#include "games/connect4/solver/bounds_table.hpp"
#include "games/connect4/solver/move_order.hpp"
#include "games/connect4/solver/thread_coordinator.hpp"
#include "platform/cpu.hpp"

namespace ply::connect4 {

class SearchTracer;

using platform::best_instructions;
using platform::Instructions;

/// One thread's search, which answers one question: is a position worth at least a target?
class Prover {
 public:
  explicit Prover(Instructions instructions, const OrderTable& order = kOrderWeights);

  /// Begins a count of nodes. `budget` and `coordinator` must last through the calls of ask() that
  /// follow; `coordinator` is null for a search on one thread, and only that may have a `tracer`.
  void begin(BoundsTable shared, Budget& budget, ThreadCoordinator* coordinator = nullptr,
             SearchTracer* tracer = nullptr);
  SearchTracer* tracer() const { return tracer_; }

  /// What is known of `node` without a search.
  Bounds known(const Node& node) const;

  /// Bounds that answer the question, unless the budget ran out first.
  Bounds ask(const Node& node, int target);

  bool stopped() const { return abandoned_from_ == kEveryPly; }
  const SearchCounts& counts() const { return counts_; }
  void clear();

 private:
  struct Candidates;
  struct Question {
    Cells key = 0;
    int target = 0;
  };

  static constexpr int kEveryPly = -1;
  static constexpr int kNoPly = kCellCount + 1;

  // These are one function, `visit`, compiled three times. Each returns a bound on the far side
  // of `target`, which must lie within the node's static bounds.
  int probe_portable(const Node& node, int target);
  int probe_avx2(const Node& node, int target);
  int probe_recorded(const Node& node, int target);
  template <auto Probe>
  struct Tag;
  template <auto Probe>
  static constexpr bool kRecords = std::is_same_v<Tag<Probe>, Tag<&Prover::probe_recorded>>;

  template <auto Probe>
  int visit(const Node& node, int target);
  template <auto Probe>
  int play_forced(const Node& node, Cells cell, int target);
  template <auto Probe>
  int try_in_turn(const Node& node, Candidates& moves, int target);
  template <auto Probe>
  int try_in_parallel(const Node& node, Candidates& moves, int target);

  template <bool Recorded>
  int gather(const Node& node, std::span<const Lookahead<Lanes>> batches, int count, int target,
             Candidates& moves);
  const BoundsTable& table_at(int ply) const;
  Bounds look_up(Cells key, int ply, int target);
  void note_cutoff(const Node& node, Cells cell, bool first);
  void poll();

  Instructions instructions_;
  const OrderTable* order_;
  std::array<CellHistory, 2> histories_{};  // by the parity of the ply
  std::vector<BoundsTable::Bucket> late_buckets_;
  BoundsTable late_;  // small enough for the processor's cache
  BoundsTable shared_;
  Budget* budget_ = nullptr;
  ThreadCoordinator* coordinator_ = nullptr;
  SearchCounts counts_;
  std::uint64_t next_poll_ = 0;
  /// The searches of this ply and deeper ones return at once, with no meaning.
  int abandoned_from_ = kNoPly;
  std::array<Question, kCellCount> open_questions_{};  // by ply, in a parallel search
  SearchTracer* tracer_ = nullptr;
};

}  // namespace ply::connect4
