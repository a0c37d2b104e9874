#pragma once

#include <cstdint>
#include <optional>

namespace ply {

/// A game's clocks as the side to move sees them, when its turn begins.
struct TimeLeft {
  std::int64_t own_ms = 0;
  std::int64_t opponent_ms = 0;
  std::int64_t increment_ms = 0;  // added after each move
  /// The moves, this one included, until the clock is filled again. None: it never is.
  std::optional<int> moves_to_go;

  /// The longest that this move can take and still reach the referee in good time.
  std::int64_t most_ms() const;
  /// An even share for this move, which lasts a game of any length. Never above most_ms().
  std::int64_t share_ms() const;
};

}  // namespace ply
