#pragma once

#include <span>
#include <string_view>

#include "ui/monkey/hands.hpp"

namespace ply::monkey {

enum class Needs : std::uint8_t { Nothing, Learners, Zero };

/// A screen, tab or dialog.
struct Place {
  std::string_view name;
  std::string_view landmark;  // a widget that only it shows
  /// From a game's screen, with a move or two played: widgets to click, commands to key and
  /// files to drop, in whose names {} stands for the game.
  std::array<std::string_view, 3> route{};
  Needs needs = Needs::Nothing;
};

std::span<const Place> places();
inline bool offers(const GameModule& game, const Place& place) {
  if (place.needs == Needs::Zero) return game.zero_config != nullptr;
  return game.environment || place.needs == Needs::Nothing;
}

/// Goes there as a user would, by way of the lobby. Throws if there is no way.
void travel(Hands& hands, const GameModule& game, const Place& place);

}  // namespace ply::monkey
