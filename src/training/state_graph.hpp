#pragma once

#include <deque>
#include <vector>

#include "ai/learn/observation.hpp"
#include "rules/position.hpp"

namespace ply::learn {

/// What a learner is shown of a position. A move's code is its cell.
using See = Observation (*)(const Position&);

constexpr Move move_to(int cell) { return static_cast<Move>(cell); }

/// Every position of a small game, linked by its moves, so that training games allocate nothing.
class StateGraph {
 public:
  struct Place {
    Position position;
    Observation board{};
    std::optional<Outcome> outcome;
    std::size_t index = 0;
    std::array<const Place*, kCells> next{};  // null where the move is illegal
  };

  StateGraph(const Position& start, See see);
  StateGraph(const StateGraph&) = delete;
  StateGraph& operator=(const StateGraph&) = delete;

  const Place& start() const { return places_.front(); }
  std::size_t size() const { return places_.size(); }
  /// Where the side to move can win at once, or let the other do so.
  const std::vector<const Place*>& drills() const { return drills_; }

 private:
  std::deque<Place> places_;
  std::vector<const Place*> drills_;
};

/// How a game went for a side.
Ending ending_for(Side side, const Outcome& outcome);

}  // namespace ply::learn
