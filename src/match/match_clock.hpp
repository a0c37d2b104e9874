#pragma once

#include <cstddef>
#include <vector>

#include "match/game_clock.hpp"

namespace ply {

/// The clocks at each ply of a game in which moves can be taken back. An earlier ply keeps them as
/// they stood when its move was made.
class MatchClock {
 public:
  /// Full clocks, for a game that already has `plies` moves.
  MatchClock(const TimeControl& control, std::size_t plies)
      : clocks_(plies + 1, GameClock(control)), first_ply_(plies) {}

  const GameClock& at(std::size_t ply) const { return clocks_[ply]; }
  GameClock& at(std::size_t ply) { return clocks_[ply]; }
  /// The first move is not timed: it starts the clocks.
  bool started_by(std::size_t ply) const { return ply > first_ply_; }

  /// `mover` has played from `ply`, in place of any later moves.
  void moved(std::size_t ply, Side mover);

 private:
  std::vector<GameClock> clocks_;
  std::size_t first_ply_;
};

}  // namespace ply
