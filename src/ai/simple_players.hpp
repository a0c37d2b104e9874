#pragma once

#include <limits>

#include "ai/domain.hpp"
#include "ai/player.hpp"
#include "core/rng.hpp"

namespace ply {

/// A win at once, else the move that gains most, else any; chosen at random among equals.
template <SearchDomain D>
Move tactical_move(const typename D::State& state, Rng& rng) {
  MoveList<D::State::kMaxMoves> best;
  int best_gain = 0;
  for (const Move move : state.moves()) {
    const auto outcome = after(state, move).outcome();
    const bool wins = outcome && outcome->winner == state.side_to_move();
    const int gain = wins ? std::numeric_limits<int>::max() : D::gain(state, move);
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
