#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "ai/domain.hpp"
#include "ai/search/position_history.hpp"
#include "ai/search/scorer.hpp"
#include "ai/search/techniques.hpp"

namespace ply {

/// Guesses which moves are best, and learns from the cut-offs of one search.
template <SearchDomain D>
class MoveOrder {
 public:
  using State = D::State;
  using Moves = MoveList<State::kMaxMoves>;

  MoveOrder(const Techniques& use, const Scorer<D>& scorer) : use_(use), scorer_(&scorer) {}

  void sort(Moves& moves, const State& state, Move table_move, int depth, int ply) const {
    sort_by(moves, [&](Move move) { return rank(state, move, table_move, depth, ply); });
  }

  static void sort_captures(Moves& moves, const State& state) {
    sort_by(moves, [&](Move move) { return D::urgency(state, move); });
  }

  /// `tried` failed, and then `move` caused a cut-off.
  void reward(const State& state, std::span<const Move> tried, Move move, int depth, int ply) {
    if (use_.tactics_first && D::urgency(state, move) > 0) return;  // already tried early
    Killers& killers = killers_[ply];
    if (killers.latest != move) killers = {move, killers.latest};

    auto& history = history_[state.side_to_move()];
    const auto credit = [&](Move credited, int amount) {
      int& score = history[D::history_slot(state, credited)];
      score = std::clamp(score + amount, -kHistoryLimit, kHistoryLimit);
    };
    credit(move, depth * depth);
    for (const Move failed : tried) credit(failed, -depth * depth);
  }

 private:
  struct Killers {
    Move latest = Move::None;
    Move earlier = Move::None;
  };

  static constexpr int kHistoryLimit = (1 << 15) - 1;
  // Next to the leaves, evaluating the children costs as much as searching them.
  static constexpr int kLeastDepthForEvalOrder = 2;

  /// The criteria as the digits of one number, so that each only breaks the ties of those before.
  std::uint64_t rank(const State& state, Move move, Move table_move, int depth, int ply) const {
    std::uint64_t digits = 0;
    const auto then = [&digits](int bits, int digit) { digits = digits << bits | digit; };

    const int urgency = use_.tactics_first ? D::urgency(state, move) : 0;
    const bool evaluate = use_.eval_order && urgency == 0 && depth >= kLeastDepthForEvalOrder;
    const auto& history = history_[state.side_to_move()];
    then(1, use_.table_move && move == table_move);
    then(10, urgency);
    then(1, use_.killers && move == killers_[ply].latest);
    then(1, use_.killers && move == killers_[ply].earlier);
    then(16, evaluate ? kInfinity - scorer_->estimate(after(state, move)) : 0);
    then(16, use_.history ? kHistoryLimit + history[D::history_slot(state, move)] : 0);
    then(3, use_.centre_first ? D::centrality(move) : 0);
    return digits;
  }

  /// An insertion sort, highest first: stable, and the quickest on lists this short.
  static void sort_by(Moves& moves, const auto& rank_of) {
    std::array<std::uint64_t, State::kMaxMoves> ranks;
    for (std::size_t next = 0; next < moves.size(); ++next) {
      const Move move = moves[next];
      const std::uint64_t rank = rank_of(move);
      std::size_t place = next;
      for (; place > 0 && ranks[place - 1] < rank; --place) {
        ranks[place] = ranks[place - 1];
        moves[place] = moves[place - 1];
      }
      ranks[place] = rank;
      moves[place] = move;
    }
  }

  Techniques use_;
  const Scorer<D>* scorer_;
  std::array<Killers, kMaxPly> killers_;
  PerSide<std::array<int, D::kHistorySlots>> history_;
};

}  // namespace ply
