#include "training/state_graph.hpp"

#include <algorithm>
#include <unordered_map>

namespace ply::learn {
namespace {

bool can_win_at_once(const StateGraph::State* state) {
  return state != nullptr && std::ranges::any_of(state->next, [&](const StateGraph::State* next) {
           return next && next->outcome && next->outcome->winner == state->position.side_to_move();
         });
}

}  // namespace

StateGraph::StateGraph(const Position& start, Observer observe) {
  std::unordered_map<std::uint64_t, const State*> by_hash;
  const auto state_of = [&](const Position& position) {
    const State*& known = by_hash[position.hash()];
    if (!known) {
      states_.push_back({position, observe(position), position.outcome(), states_.size()});
      known = &states_.back();
    }
    return known;
  };
  state_of(start);
  for (std::size_t done = 0; done < states_.size();) {  // it grows meanwhile
    State& state = states_[done++];
    for (const Move move : state.position.legal_moves()) {
      state.next.at(code_of(move)) = state_of(state.position.after(move));
    }
  }
  for (const State& state : states_) {
    if (can_win_at_once(&state) || std::ranges::any_of(state.next, can_win_at_once)) {
      drills_.push_back(&state);
    }
  }
}

Ending ending_for(Side side, const Outcome& outcome) {
  if (!outcome.winner) return Ending::Draw;
  if (outcome.winner == side) return Ending::Win;
  return outcome.reason == Reason::IllegalMove ? Ending::Illegal : Ending::Loss;
}

}  // namespace ply::learn
