#include "match/match_clock.hpp"

#include <algorithm>

namespace ply {

void MatchClock::moved(std::size_t ply, Side mover) {
  GameClock next = clocks_[ply];
  next.press(mover);
  clocks_.resize(ply + 2, next);
  clocks_.back() = next;
  first_ply_ = std::min(first_ply_, ply);
}

}  // namespace ply
