#pragma once

#include <string>

#include "engine/colour.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// "You", "Level 6"; with two humans, the names of their sides.
std::string seat_name(const SessionView& view, Side side);

/// What the bar under the board says.
struct Status {
  std::string headline;
  std::string detail;
  engine::Colour colour;
};

Status status_of(const SessionView& view);

}  // namespace ply::ui
