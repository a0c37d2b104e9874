#pragma once

#include <span>
#include <string_view>

#include "ui/monkey/hands.hpp"

namespace ply::monkey {

/// A screen, tab or dialog.
struct Place {
  std::string_view name;
  std::string_view landmark;  // a widget that only it shows
  /// From a game's screen, with a move or two played: widgets to click, commands to key and
  /// files to drop, in whose names {} stands for the game.
  std::array<std::string_view, 3> route{};
  bool needs_learners = false;
};

std::span<const Place> places();
inline bool offers(const GameModule& game, const Place& place) {
  return game.environment || !place.needs_learners;
}

/// Goes there as a user would, by way of the lobby. Throws if there is no way.
void travel(Hands& hands, const GameModule& game, const Place& place);

}  // namespace ply::monkey
