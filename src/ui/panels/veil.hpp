#pragma once

#include <string_view>

#include "play/game_session.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Stands where a veiled session's scores would be, with a button called `name` that shows them.
void draw_veil(std::string_view name, Rect rect, GameSession& session);

}  // namespace ply::ui
