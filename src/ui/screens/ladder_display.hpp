#pragma once

#include <optional>
#include <string>

#include "play/game_module.hpp"
#include "play/ladder_record.hpp"
#include "ui/controls.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// The levels as a flight of steps, with the record against the `chosen` one above the low end.
/// `rise` runs from 0 to 1 as it arrives. Returns the level that was clicked, unlocked or not.
std::optional<int> draw_ladder(const GameModule& game, const LadderRecord& record,
                               std::optional<int> chosen, Rect area, float rise);

/// The same steps in miniature, cut from the right of `row`. True when clicked.
bool ladder_button(const GameModule& game, const LadderRecord& record, Rect& row);

/// A button that says how the game on the board counts: for the ladder, assisted, or not at all.
void draw_ladder_strip(const SessionView& view, Rect row, CommandButtons& buttons);

/// What the game that has just ended did to the ladder. May be empty.
std::string ladder_news(const SessionView& view);

}  // namespace ply::ui
