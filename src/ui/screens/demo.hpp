#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "ui/sessions.hpp"

namespace ply::ui {

/// Runs AI against AI, game after game, at the viewer's speed and seed.
class Demo {
 public:
  Demo(Sessions& sessions, std::uint64_t seed) : sessions_(&sessions), seed_(seed) {}

  /// Call each frame for the demo view on show. Returns the game to show next, when it is time.
  const GameModule* direct(SessionView& view);
  /// Returns every seat that the viewer took over to its AI.
  void hand_back(SessionView& view);

  /// Whether each result is followed by the lobby's next game, rather than by a rematch.
  void set_touring(bool touring) { touring_ = touring; }
  void change_speed(int steps);
  /// Clears the tallies and starts every game again.
  void reseed(std::uint64_t seed);

  void draw_speed(engine::Rect rect);
  /// Returns what is wrong with a mistyped seed.
  std::optional<std::string> draw_settings(engine::Rect card);
  static constexpr float kSettingsHeight = 74;

 private:
  /// What the demo remembers of a view that it has shown.
  struct Visit {
    bool swapped = false;                        ///< By an odd number of rematches.
    PerSide<std::optional<PlayerSpec>> players;  ///< The last two AIs who sat there together.
  };

  Sessions* sessions_;
  std::uint64_t seed_;
  std::size_t speed_ = 1;
  bool touring_ = true;
  std::map<SessionView*, Visit> visits_;
};

}  // namespace ply::ui
