#pragma once

#include <map>

#include "play/game_session.hpp"

namespace ply::ui {

/// Which seat of each session the overlay shows. It stays with a player who changes sides.
class SeatFocus {
 public:
  /// Call before a frame is drawn. It turns to the AI when the other seat has become a human's.
  void follow(const GameSession& session);
  /// Call after it, so that what the overlay itself has changed moves nothing.
  void note(const GameSession& session);

  Side side() const { return side_; }
  void choose(Side side) { side_ = side; }

 private:
  struct Seen {
    Side side;
    PlayerSpec shown;
    PlayerSpec other;
  };

  Side side_ = Side::Second;
  std::map<const GameSession*, Seen> seen_;
};

}  // namespace ply::ui
