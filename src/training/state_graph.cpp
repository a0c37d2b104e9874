#include "training/state_graph.hpp"

#include <algorithm>
#include <unordered_map>

namespace ply::learn {
namespace {

bool can_win_at_once(const StateGraph::Place* place) {
  return place != nullptr && std::ranges::any_of(place->next, [&](const StateGraph::Place* next) {
           return next && next->outcome && next->outcome->winner == place->position.side_to_move();
         });
}

}  // namespace

StateGraph::StateGraph(const Position& start, See see) {
  std::unordered_map<std::uint64_t, const Place*> by_hash;
  const auto place_of = [&](const Position& position) {
    const Place*& known = by_hash[position.hash()];
    if (!known) {
      places_.push_back({position, see(position), position.outcome(), places_.size()});
      known = &places_.back();
    }
    return known;
  };
  place_of(start);
  for (std::size_t done = 0; done < places_.size();) {  // it grows meanwhile
    Place& place = places_[done++];
    for (const Move move : place.position.legal_moves()) {
      place.next.at(code_of(move)) = place_of(place.position.after(move));
    }
  }
  for (const Place& place : places_) {
    if (can_win_at_once(&place) || std::ranges::any_of(place.next, can_win_at_once)) {
      drills_.push_back(&place);
    }
  }
}

Ending ending_for(Side side, const Outcome& outcome) {
  if (!outcome.winner) return Ending::Draw;
  if (outcome.winner == side) return Ending::Win;
  return outcome.reason == Reason::IllegalMove ? Ending::Illegal : Ending::Loss;
}

}  // namespace ply::learn
