#pragma once

#include <optional>

#include "games/othello/engine/fastest_first.hpp"
#include "games/othello/engine/midgame.hpp"

namespace ply::othello::engine {

/// The search to the end of the game. It counts in whole discs, and asks only whether the final
/// margin is above a `bar`. Margins are even and bars odd, so there are no ties, and each answer is
/// a bound on that side of the bar. The fewer the empty squares, the less it spends on ordering.
template <class Kernel>
class Endgame final : public Midgame<Kernel> {
 public:
  int answer(const Question& question) override {
    const auto [discs, effort, alpha, beta] = question;
    const int empties = count(discs.empty());
    const Squares moves = legal_squares(discs);
    count_nodes();
    if (effort.depth < empties) {
      return this->search({Fillings(discs), discs, moves, empties}, effort, alpha, beta);
    }
    caution_ = effort.caution;
    return kDisc * solve(discs, moves, empties, (alpha + beta) / (2 * kDisc));
  }

  void clear() override { recent_.fill({}); }

 private:
  using Worker::count_nodes;
  using Worker::stopped;
  using Worker::table;

  static constexpr int kNone = -kSquareCount - 2;
  /// The fewest empty squares at which each technique pays.
  static constexpr int kSortFrom = 5;
  static constexpr int kRecentFrom = 7;
  static constexpr int kTableFrom = 11;
  static constexpr int kChildProbesFrom = 12;
  static constexpr int kProbCutFrom = 11;
  static constexpr int kShareFrom = 14;
  static constexpr int kLookFrom = 15;

  struct Best {
    int value = kNone;
    int square = kNoSquare;
  };

  /// A small table for the nodes that are too cheap to wait for the large one.
  struct Recent {
    std::uint64_t check = 0;
    std::int8_t lower = 0;
    std::int8_t upper = 0;
  };

  int solve(Discs discs, Squares moves, int empties, int bar) {
    if (empties >= kShareFrom && this->in_team()) {
      return Kernel::template call<&Endgame::in_view_of_team>(this, discs, moves, bar);
    }
    if (empties >= kTableFrom) return Kernel::template call<&Endgame::far>(this, discs, moves, bar);
    return solve_near(discs, moves, empties, bar);
  }

  int solve_near(Discs discs, Squares moves, int empties, int bar) {
    if (empties >= kSortFrom) return Kernel::template call<&Endgame::near>(this, discs, moves, bar);
    return Kernel::template call<&Endgame::by_parity>(this, discs, moves, bar);
  }

  int in_view_of_team(Discs discs, Squares moves, int bar) {
    return this->search_openly(Key(discs), count(discs.empty()), [&] {
      return Kernel::template call<&Endgame::far>(this, discs, moves, bar);
    });
  }

  template <auto Function>
  int after_pass(Discs discs, int bar) {
    const Squares moves = Kernel::legal(discs.passed());
    if (moves == 0) return discs.final_margin();
    count_nodes();
    return -Kernel::template call<Function>(this, discs.passed(), moves, -bar);
  }

  /// The most that the opponent's stable discs leave the mover, where that may be below the bar.
  static int ceiling(Discs discs, int empties, int bar) {
    // Finding them pays only against a high bar, and an opponent with discs to spare.
    const bool promising =
        bar >= 2 * empties - 8 && bar >= kSquareCount - 2 * (count(discs.other) - empties);
    if (!promising) return kSquareCount;
    return kSquareCount - 2 * count(stable_discs(discs.other, discs.empty()));
  }

  // Far from the end

  int far(Discs discs, Squares moves, int bar) {
    if (this->must_stop()) return 0;
    if (moves == 0) return after_pass<&Endgame::far>(discs, bar);
    const int empties = count(discs.empty());
    if (const int most = ceiling(discs, empties, bar); most < bar) return most;

    const Key key(discs);
    const Effort effort{empties, caution_};
    const Finding known = table().find(key);
    if (known.rank >= effort.rank()) {
      if (known.lower > bar * kDisc) return known.lower / kDisc;
      if (known.upper < bar * kDisc) return known.upper / kDisc;
    }
    if (caution_ < Effort::kCertain && empties >= kProbCutFrom) {
      const int shallow = (empties - 6) / 4 * 2 + empties % 2;
      const auto bound = this->likely_bound({Fillings(discs), discs, moves, empties}, effort,
                                            shallow, bar * kDisc - 1, bar * kDisc + 1);
      if (bound) return *bound > bar * kDisc ? bar + 1 : bar - 1;
    }

    Best best;
    if (known.square != kNoSquare && has(moves, known.square)) {
      const Discs child = discs.after(known.square, Kernel::flips(discs, known.square));
      count_nodes();
      best = {-solve(child, Kernel::legal(child), empties - 1, -bar), known.square};
      moves ^= bit(known.square);
    }
    if (best.value < bar && moves != 0 && !stopped()) try_moves(discs, moves, bar, best);
    if (!stopped()) {
      table().store(key, effort, bar * kDisc, bar * kDisc, best.value * kDisc, best.square);
    }
    return best.value;
  }

  void try_moves(Discs discs, Squares moves, int bar, Best& best) {
    const int empties = count(discs.empty());
    Children<Kernel> children(discs, moves);
    Squares settled = 0;
    if (empties >= kChildProbesFrom) settled = probe_children(children, empties, bar, best);
    if (best.value > bar) return;
    order(children, settled, discs, bar);

    const auto try_child = [&](int i) {
      count_nodes();
      const int value = -solve(children.discs(i), children.replies(i), empties - 1, -bar);
      if (value > best.value) best = {value, children.square(i)};
      return value > bar || stopped();
    };
    const bool shared = empties > kShareFrom && this->in_team();
    Squares put_off = 0;
    for (int turn = 0; turn < children.size(); ++turn) {
      const int i = children.take(turn);
      if (has(settled, i)) continue;
      if (shared && best.value != kNone && this->is_taken(Key(children.discs(i)), empties - 1)) {
        put_off |= bit(i);
      } else if (try_child(i)) {
        return;
      }
    }
    for (const int i : Each{put_off}) {
      if (try_child(i)) return;
    }
  }

  /// Takes what the table knows of the children into `best`. Returns those that need no search.
  Squares probe_children(const Children<Kernel>& children, int empties, int bar, Best& best) {
    for (int i = 0; i < children.size(); ++i) table().prefetch(Key(children.discs(i)));
    Squares settled = 0;
    for (int i = 0; i < children.size(); ++i) {
      const Finding known = table().find(Key(children.discs(i)));
      if (known.rank < Effort{empties - 1, caution_}.rank()) continue;
      const bool refutes = -known.upper > bar * kDisc;
      if (!refutes && -known.lower > bar * kDisc) continue;
      const int value = -(refutes ? known.upper : known.lower) / kDisc;
      if (value > best.value) best = {value, children.square(i)};
      if (refutes) break;
      settled |= bit(i);
    }
    return settled;
  }

  /// A good first move is likely to clear the bar, and leaves few replies to prove it against.
  void order(Children<Kernel>& children, Squares settled, Discs discs, int bar) {
    const int empties = count(discs.empty());
    const Node node{Fillings(discs), discs, 0, empties};
    const int depth = empties < kLookFrom ? 0 : 1 + (empties - kLookFrom) / 3;
    // For the opponent. So far from the bar, a move's exact value makes no difference.
    const int ample = -(bar + 20) * kDisc;
    const int hopeless = -(bar - 10) * kDisc;
    for (int i = 0; i < children.size(); ++i) {
      int cost = 2 * kDisc * weighted_mobility(children.replies(i));
      if (!has(settled, i) && children.size() > 1) {
        const Node child = node.after(children.square(i), children.discs(i), children.replies(i));
        int value = this->estimate(child);
        if (depth > 0 && value < hopeless + 4 * kDisc)
          value = this->search(child, {depth}, ample, hopeless);
        cost += std::max(value, ample);
      }
      children.set_cost(i, cost);
    }
  }

  // Near the end

  /// Tries first the move that leaves the fewest replies.
  int near(Discs discs, Squares moves, int bar) {
    if (moves == 0) return after_pass<&Endgame::near>(discs, bar);
    const int empties = count(discs.empty());
    if (const int most = ceiling(discs, empties, bar); most < bar) return most;
    if (empties < kRecentFrom) return fastest_first(discs, moves, empties, bar);

    const Key key(discs);
    Recent& recent = recent_[key.place % recent_.size()];
    if (recent.check == key.check) {
      if (recent.lower > bar) return recent.lower;
      if (recent.upper < bar) return recent.upper;
    }
    const int value = fastest_first(discs, moves, empties, bar);
    recent = {key.check, static_cast<std::int8_t>(value > bar ? value : -kSquareCount),
              static_cast<std::int8_t>(value < bar ? value : kSquareCount)};
    return value;
  }

  int fastest_first(Discs discs, Squares moves, int empties, int bar) {
#ifdef PLYGROUND_X86
    if constexpr (std::is_same_v<Kernel, Avx512Kernel>) {
      if (count(moves) <= EightFastestFirst::kMostMoves) {
        return best_child(EightFastestFirst(discs, moves), empties, bar);
      }
    }
#endif
    return best_child(FastestFirst<Kernel>(discs, moves), empties, bar);
  }

  int best_child(auto&& children, int empties, int bar) {
    int best = kNone;
    for (int turn = 0; turn < children.size() && best < bar; ++turn) {
      const int i = children.take(turn);
      count_nodes();
      best = std::max(best, -solve_near(children.discs(i), children.replies(i), empties - 1, -bar));
    }
    return best;
  }

  int by_parity(Discs discs, Squares moves, int bar) {
    if (moves == 0) return after_pass<&Endgame::by_parity>(discs, bar);
    const int empties = count(discs.empty());
    if (const int most = ceiling(discs, empties, bar); most < bar) return most;
    const Squares odd = odd_squares(discs.empty());
    int best = kNone;
    while (moves != 0 && best < bar) {
      const int square = first_of((moves & odd) != 0 ? moves & odd : moves);
      moves ^= bit(square);
      count_nodes();
      const Discs child = discs.after(square, Kernel::flips(discs, square));
      best = std::max(best, empties == 4 ? -last_three(child, -bar)
                                         : -Kernel::template call<&Endgame::by_parity>(
                                               this, child, Kernel::legal(child), -bar));
    }
    return best;
  }

  int last_three(Discs discs, int bar) {
    Squares empty = discs.empty();
    // Of three squares, one alone in its quarter goes first.
    const int first = first_of(odd_squares(empty));
    empty ^= bit(first);
    const int second = first_of(empty);
    const int third = first_of(empty & (empty - 1));
    if (const int best = best_of_three(discs, first, second, third, bar); best != kNone)
      return best;
    const int reply = best_of_three(discs.passed(), first, second, third, -bar);
    return reply != kNone ? -reply : discs.final_margin();
  }

  /// This and best_of_two() give kNone if the mover has no move.
  int best_of_three(Discs discs, int first, int second, int third, int bar) {
    const std::array flips{Kernel::flips(discs, first), Kernel::flips(discs, second),
                           Kernel::flips(discs, third)};
    int best = kNone;
    const auto clears = [&](int square, Squares turned, int next, int last) {
      if (turned == 0) return false;
      count_nodes();
      best = std::max(best, -last_two(discs.after(square, turned), next, last));
      return best > bar;
    };
    if (!clears(first, flips[0], second, third) && !clears(second, flips[1], first, third))
      clears(third, flips[2], first, second);
    return best;
  }

  int last_two(Discs discs, int first, int second) {
    if (const int best = best_of_two(discs, first, second); best != kNone) return best;
    const int reply = best_of_two(discs.passed(), first, second);
    return reply != kNone ? -reply : discs.final_margin();
  }

  /// Tries both, since that costs less than a wrong guess at whether the second is needed.
  int best_of_two(Discs discs, int first, int second) {
    const auto margin = [&](int square, int last) {
      const Squares flips = Kernel::flips(discs, square);
      const int legal = flips != 0 ? 1 : 0;
      count_nodes(legal);
      return kNone + legal * (-last_margin(discs.other ^ flips, last) - kNone);
    };
    return std::max(margin(first, second), margin(second, first));
  }

  int caution_ = Effort::kCertain;
  std::array<Recent, 1 << 14> recent_{};
};

}  // namespace ply::othello::engine
