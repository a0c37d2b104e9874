#pragma once

#include <string>
#include <string_view>

#include "engine/colour.hpp"
#include "ui/station.hpp"

namespace ply::ui {

/// "1 win", "2 wins"
std::string count_of(int count, std::string_view noun);

/// "You", "Level 6"; with two humans, the names of their sides.
std::string seat_name(const Station& station, Side side);

/// What the bar under the board says.
struct Status {
  std::string headline;
  std::string detail;
  engine::Colour colour;
};

Status status_of(const Station& station);

}  // namespace ply::ui
