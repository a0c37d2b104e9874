#pragma once

#include <algorithm>
#include <cstdint>

#include "ai/domain.hpp"
#include "ai/search/given_evaluation.hpp"
#include "ai/search/value.hpp"
#include "ai/simple_players.hpp"
#include "core/rng.hpp"
#include "rules/score.hpp"

namespace ply {

/// What all the generic searches must agree on for their results to be equal: the values of the
/// leaves, and which of equal moves is played.
template <SearchDomain D>
class Scorer {
 public:
  using State = D::State;

  Scorer(const Position& root, const Settings& settings, const SearchControl& control)
      : evaluate_(settings),
        given_(root, control),
        quick_wins_(settings.on("quick_wins")),
        noise_(settings.small("noise")),
        seed_(control.seed) {}

  /// How much of a win's value is lost over `plies`. Where wins have margins, speed does not count.
  int delay(int plies) const { return quick_wins_ && !HasMargin<State> ? plies : 0; }

  Value finished(const Outcome& outcome, const State& state, int ply) const {
    if (!outcome.winner) return 0;
    Value win = kWin - delay(ply);
    if constexpr (HasMargin<State>) {
      static_assert(is_decisive(kWin - State::kMaxMargin));
      win -= State::kMaxMargin - outcome.margin;
    }
    return *outcome.winner == state.side_to_move() ? win : -win;
  }

  Value estimate(const State& state) const {
    const Value value = is_plain_ ? evaluate_(state) : altered_estimate(state);
    return std::clamp(value, -kLargestEstimate, kLargestEstimate);
  }

  /// `exhaustive`: the search saw every line to its end.
  Score to_score(Value value, bool exhaustive) const {
    if (!is_decisive(value)) {
      return exhaustive && value == 0 ? Score::draw() : Score::estimate(value);
    }
    const int shortfall = kWin - std::abs(value);
    Score win = Score::win(std::nullopt);
    if constexpr (HasMargin<State>) {
      win.margin = State::kMaxMargin - shortfall;
      win.margin_may_grow = !exhaustive && shortfall > 0;
    } else if (quick_wins_) {
      win.value = shortfall;
    }
    return value > 0 ? win : -win;
  }

  /// Whether a win or loss found at `depth` is one that no deeper search could improve on.
  static bool is_final(Value decisive, int depth) {
    return kWin - std::abs(decisive) <= (HasMargin<State> ? 0 : depth);
  }

  /// The moves at the root; of equal ones, the earliest is played. The seed shuffles them, with
  /// a sensible one in front to fall back on. The textbook setting leaves them in order.
  MoveList<State::kMaxMoves> root_moves(const State& root) const {
    auto moves = root.moves();
    if (quick_wins_) {
      Rng rng(seed_);
      rng.shuffle(moves);
      std::iter_swap(moves.begin(), std::ranges::find(moves, tactical_move<D>(root, rng)));
    }
    return moves;
  }

 private:
  /// Out of line, so that a plain search pays one test for both noise and a given evaluation.
  [[gnu::noinline]] Value altered_estimate(const State& state) const {
    const Value value = given_ ? given_(state) : evaluate_(state);
    if (noise_ == 0) return value;
    // A function of the position, so that every way of reaching it gives the same error.
    return value + static_cast<int>(Rng(state.hash() ^ seed_).below(2 * noise_ + 1)) - noise_;
  }

  D::Evaluation evaluate_;
  GivenEvaluation given_;
  bool quick_wins_;
  int noise_;
  bool is_plain_ = noise_ == 0 && !given_;
  std::uint64_t seed_;
};

/// No search need go past the end of the game.
template <Game G>
int useful_depth(const G& state, int depth) {
  if constexpr (BoundedLength<G>) return std::min(depth, state.plies_left());
  return depth;
}

template <Game G>
bool reaches_end(const G& state, int depth) {
  return useful_depth(state, depth + 1) <= depth;
}

}  // namespace ply
