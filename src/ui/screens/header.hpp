#pragma once

#include "ui/controls.hpp"
#include "ui/preferences.hpp"
#include "ui/sessions.hpp"

namespace ply::ui {

void draw_lobby_header(Rect strip, const Preferences& preferences, CommandButtons& buttons);
void draw_page_header(Rect strip, std::string_view title, CommandButtons& buttons);
void draw_game_header(Rect strip, const SessionView& view, Mode mode,
                      const Preferences& preferences, CommandButtons& buttons);

/// The switches for sound and motion, from the right of `strip`.
void draw_preferences(Rect strip, const Preferences& preferences, CommandButtons& buttons);

}  // namespace ply::ui
