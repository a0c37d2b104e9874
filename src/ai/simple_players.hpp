#pragma once

#include <limits>

#include "ai/domain.hpp"
#include "ai/player.hpp"
#include "core/rng.hpp"

namespace ply {

/// The biggest win at once, else the move that gains most, and a move that loses at once only as a
/// last resort. It chooses at random among equals.
template <SearchDomain D>
Move tactical_move(const typename D::State& state, Rng& rng) {
  constexpr int kWinningGain = std::numeric_limits<int>::max() / 2;
  MoveList<D::State::kMaxMoves> best;
  int best_gain = std::numeric_limits<int>::min();
  for (const Move move : state.moves()) {
    const auto outcome = after(state, move).outcome();
    int gain = 0;
    if (outcome && outcome->winner) {
      gain = (kWinningGain + outcome->margin) * (outcome->winner == state.side_to_move() ? 1 : -1);
    } else {
      gain = D::gain(state, move);
    }
    if (gain > best_gain) {
      best.clear();
      best_gain = gain;
    }
    if (gain == best_gain) best.push_back(move);
  }
  return rng.pick(best);
}

template <Game G>
class RandomPlayer final : public Player {
 public:
  Decision decide(const Position& position, const Settings& /*settings*/,
                  const SearchControl& control) override {
    return {Rng(control.seed).pick(position.state<G>().moves())};
  }
};

template <SearchDomain D>
class TacticalPlayer final : public Player {
 public:
  Decision decide(const Position& position, const Settings& /*settings*/,
                  const SearchControl& control) override {
    Rng rng(control.seed);
    return {tactical_move<D>(position.state<typename D::State>(), rng)};
  }
};

}  // namespace ply
