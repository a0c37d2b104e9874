#pragma once

#include <algorithm>
#include <optional>

#include "ai/domain.hpp"
#include "ai/limits.hpp"
#include "ai/search/move_order.hpp"
#include "ai/search/position_history.hpp"
#include "ai/search/pv_table.hpp"
#include "ai/search/recording.hpp"
#include "ai/search/scorer.hpp"
#include "ai/search/table.hpp"
#include "ai/search/techniques.hpp"

namespace ply {

/// The values that still matter: the mover is sure of alpha, and the opponent can hold it to beta.
struct SearchWindow {
  Value alpha = -kInfinity;
  Value beta = kInfinity;

  /// As the opponent sees it.
  SearchWindow operator-() const { return {-beta, -alpha}; }
  /// Asks only whether the value is at least `value`, which is the cheapest question.
  static SearchWindow at_least(Value value) { return {value - 1, value}; }
};

/// The one alpha-beta kernel: negamax, failing soft. Once the budget is spent its values mean
/// nothing, and none of them reaches the table. `Recorded` is a template parameter because even
/// testing for a recorder at each node slows a search by several percent.
template <SearchDomain D, bool Recorded>
class AlphaBeta {
 public:
  using State = D::State;

  /// `recorder` is used only if `Recorded`.
  AlphaBeta(const Position& root, const Techniques& use, const Scorer<D>& scorer,
            TranspositionTable& table, Budget& budget, Recorder* recorder)
      : root_(root.state<State>()),
        use_(use),
        scorer_(&scorer),
        table_(&table),
        budget_(&budget),
        recorder_(recorder),
        history_(root),
        order_(use, scorer),
        preferred_(scorer.root_moves(root_)) {}

  /// Searches the root. Of equal moves it keeps the one that the scorer prefers, whatever the
  /// order of the search, provided that their value lies inside the window.
  Value search_root(int depth, SearchWindow window) {
    if (budget_->spent(counts_.nodes)) return 0;
    ++counts_.nodes;
    if constexpr (Recorded) recorder_->enter(Move::None, depth, window.alpha, window.beta);
    auto moves = preferred_;
    if (use_.orders_moves()) order_.sort(moves, root_, best_move_, depth, 0);

    Value best = -kInfinity;
    lines_.clear(0);
    for (root_moves_done_ = 0; const Move move : moves) {
      const bool wins_ties = best > window.alpha && is_preferred(move, best_move_);
      const Value to_beat = std::max(window.alpha, wins_ties ? best - 1 : best);
      if constexpr (Recorded) recorder_->set_wins_ties(wins_ties);
      const Value value =
          search_child(root_, move, depth, 0, {to_beat, window.beta}, root_moves_done_ == 0);
      if (budget_->stopped()) break;
      ++root_moves_done_;
      best = std::max(best, value);
      if (value <= to_beat) continue;
      best_move_ = move;
      lines_.improve(0, move);
      if constexpr (Recorded) recorder_->improve();
      if (value < window.beta) continue;
      if constexpr (Recorded) recorder_->cut(moves.size() - root_moves_done_);
      break;
    }
    if constexpr (Recorded) recorder_->leave(best, budget_->stopped());
    return best;
  }

  /// The line behind the latest value from search_root, if that was above alpha.
  std::vector<Move> line() const { return lines_.from_root(); }
  Move fallback_move() const { return preferred_[0]; }
  const SearchCounts& counts() const { return counts_; }

  double share_of_root_done() const {
    return static_cast<double>(root_moves_done_) / static_cast<double>(preferred_.size());
  }

 private:
  struct Best {
    Value value = -kInfinity;
    Move move = Move::None;  // stays None when every move fails low
  };

  bool is_preferred(Move move, Move other) const {
    return std::ranges::find(preferred_, move) < std::ranges::find(preferred_, other);
  }

  /// `move` led to `state`; it is None after a null move.
  Value search(const State& state, Move move, int depth, int ply, SearchWindow window) {
    lines_.clear(ply);
    if (budget_->spent(counts_.nodes)) return 0;
    ++counts_.nodes;
    if constexpr (Recorded) recorder_->enter(move, depth, window.alpha, window.beta);
    const Value value = value_of(state, depth, ply, window, move != Move::None);
    if constexpr (Recorded) recorder_->leave(value, budget_->stopped());
    return value;
  }

  Value because([[maybe_unused]] ValueSource value_source, Value value) {
    if constexpr (Recorded) recorder_->explain(value_source);
    return value;
  }

  Value value_of(const State& state, int depth, int ply, SearchWindow window,
                 bool null_move_allowed) {
    if (const auto outcome = state.outcome()) {
      return because(ValueSource::GameOver, scorer_->finished(*outcome, state, ply));
    }
    if (history_.repeats(state, ply)) return because(ValueSource::Repetition, 0);
    if (depth <= 0) return at_horizon(state, ply, window);

    Move table_move = Move::None;
    if (use_.table) {
      if (const auto value = probe_table(state, depth, ply, window, table_move)) {
        return because(ValueSource::TableHit, *value);
      }
    }
    if (use_.null_move && null_move_allowed && null_move_cuts(state, depth, ply, window.beta)) {
      return because(ValueSource::NullMove, window.beta);
    }

    const Best best = search_moves(state, depth, ply, window, table_move);
    if (use_.table && !budget_->stopped()) remember(state, depth, ply, window, best);
    return best.value;
  }

  Best search_moves(const State& state, int depth, int ply, SearchWindow window, Move table_move) {
    auto moves = state.moves();
    if (orders_moves_) order_.sort(moves, state, table_move, depth, ply);

    Best best;
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const Move move = moves[index];
      const Value value = search_child(state, move, depth, ply, window, index == 0);
      if (budget_->stopped()) break;
      best.value = std::max(best.value, value);
      if (value <= window.alpha) continue;
      best.move = move;
      if constexpr (Recorded) recorder_->improve();
      if (value >= window.beta) {
        count_cutoff(index, moves.size());
        if (orders_moves_) order_.reward(state, {moves.begin(), index}, move, depth, ply);
        break;
      }
      window.alpha = value;
      lines_.improve(ply, move);
    }
    return best;
  }

  /// Principal variation search expects the first move to be best, so of each later one it asks
  /// only whether it is better. The few that are get searched again.
  Value search_child(const State& state, Move move, int depth, int ply, SearchWindow window,
                     bool first) {
    const State child = after(state, move);
    if (use_.scout && !first) {
      const Value value =
          -search(child, move, depth - 1, ply + 1, -SearchWindow::at_least(window.alpha + 1));
      if (value <= window.alpha || value >= window.beta) return value;
    }
    return -search(child, move, depth - 1, ply + 1, -window);
  }

  /// An exact value inside the window is searched again, cheaply, to keep the line whole.
  std::optional<Value> probe_table(const State& state, int depth, int ply, SearchWindow window,
                                   Move& table_move) {
    ++counts_.table_probes;
    const auto* entry = table_->find(state.hash());
    if (!entry) return std::nullopt;
    ++counts_.table_hits;
    table_move = entry->move;
    if (entry->depth < depth) return std::nullopt;

    const Value value = delayed(entry->value, scorer_->delay(ply));
    if (value >= window.beta && entry->bound != Bound::Upper) return value;
    if (value <= window.alpha && entry->bound != Bound::Lower) return value;
    return std::nullopt;
  }

  void remember(const State& state, int depth, int ply, SearchWindow window, Best best) {
    Bound bound = Bound::Exact;
    if (best.value <= window.alpha) bound = Bound::Upper;
    if (best.value >= window.beta) bound = Bound::Lower;
    // The position may come up at another ply, so wins are counted from it, not from the root.
    table_->store(state.hash(), depth, delayed(best.value, -scorer_->delay(ply)), bound, best.move);
  }

  /// If even a null move keeps the value at beta, a real move is assumed to.
  bool null_move_cuts(State state, int depth, int ply, Value beta) {
    if constexpr (HasNullMove<D>) {
      if (depth < 2 || is_decisive(beta)) return false;
      if (!D::allows_null_move(state) || scorer_->estimate(state) < beta) return false;
      state.play_null_move();
      const int reduced = depth - 1 - use_.null_reduction;
      if (-search(state, Move::None, reduced, ply + 1, -SearchWindow::at_least(beta)) >= beta) {
        ++counts_.null_move_cuts;
        return true;
      }
    }
    return false;
  }

  Value at_horizon(const State& state, int ply, SearchWindow window) {
    if constexpr (Capturing<D>) {
      if (use_.quiescence && ply < kMaxPly) return follow_captures(state, ply, window);
    }
    return scorer_->estimate(state);
  }

  /// The mover may settle for the evaluation instead of capturing, unless in check.
  Value follow_captures(const State& state, int ply, SearchWindow window)
    requires Capturing<D>
  {
    const bool in_check = D::in_check(state);
    Value best = in_check ? -kInfinity : scorer_->estimate(state);
    if constexpr (Recorded) recorder_->stand_pat(best);
    if (best >= window.beta) return best;

    auto moves = in_check ? state.moves() : D::captures(state);
    MoveOrder<D>::sort_captures(moves, state);
    const std::uint64_t nodes_before = counts_.nodes;
    for (std::size_t index = 0; index < moves.size(); ++index) {
      window.alpha = std::max(window.alpha, best);
      const Value value = -search(after(state, moves[index]), moves[index], 0, ply + 1, -window);
      if (budget_->stopped()) break;
      best = std::max(best, value);
      if constexpr (Recorded) {
        if (value > window.alpha) recorder_->improve();
      }
      if (value >= window.beta) {
        count_cutoff(index, moves.size());
        break;
      }
      if (value > window.alpha) lines_.improve(ply, moves[index]);
      // A mate is believed only when every way out of check has been tried.
      if (best < -kLargestEstimate) continue;
      if (budget_->ends_quiescence(counts_.nodes - nodes_before)) break;
    }
    return best;
  }

  void count_cutoff(std::size_t index, [[maybe_unused]] std::size_t moves) {
    if constexpr (Recorded) recorder_->cut(moves - index - 1);
    ++counts_.cutoffs;
    if (index == 0) ++counts_.first_move_cutoffs;
  }

  State root_;
  Techniques use_;
  bool orders_moves_ = use_.orders_moves();
  const Scorer<D>* scorer_;
  TranspositionTable* table_;
  Budget* budget_;
  Recorder* recorder_;
  PositionHistory<State> history_;
  MoveOrder<D> order_;
  PvTable lines_;
  SearchCounts counts_;

  MoveList<State::kMaxMoves> preferred_;
  Move best_move_ = Move::None;
  std::size_t root_moves_done_ = 0;
};

}  // namespace ply
