#pragma once

#include <deque>
#include <vector>

#include "ai/learn/observation.hpp"
#include "rules/position.hpp"

namespace ply::learn {

/// What a learner is shown of a position. A move's code is its cell.
using Observer = Observation (*)(const Position&);

constexpr Move move_to(int cell) { return static_cast<Move>(cell); }

/// Every position of a small game, linked by its moves, so that training games allocate nothing.
class StateGraph {
 public:
  struct State {
    Position position;
    Observation board{};
    std::optional<Outcome> outcome;
    std::size_t index = 0;
    std::array<const State*, kCells> next{};  // null where the move is illegal
  };

  StateGraph(const Position& start, Observer observe);
  StateGraph(const StateGraph&) = delete;
  StateGraph& operator=(const StateGraph&) = delete;

  const State& start() const { return states_.front(); }
  std::size_t size() const { return states_.size(); }
  /// Where the side to move can win at once, or let the other do so.
  const std::vector<const State*>& drills() const { return drills_; }

 private:
  std::deque<State> states_;
  std::vector<const State*> drills_;
};

/// How a game went for a side.
Ending ending_for(Side side, const Outcome& outcome);

}  // namespace ply::learn
