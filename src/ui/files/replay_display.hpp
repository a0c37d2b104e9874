#pragma once

#include "ui/controls.hpp"
#include "ui/session_view.hpp"

// The parts of the play screen that differ for an opened game. Each view here has a record.
namespace ply::ui {

inline constexpr std::string_view kReplayInstructions =
    "Left and Right step through the moves. Make a move to try a line of your own.";

void draw_replay_status(const SessionView& view, Rect bar, CommandButtons& buttons);
/// Takes what it needs from both ends of `row`.
void draw_replay_controls(const SessionView& view, Rect& row, CommandButtons& buttons);
/// Above the moves: the game's number and result.
void draw_replay_heading(const OpenedGame& record, Rect row);
/// On a seat's card: the side's rating, and its time or its point.
void draw_replay_standing(const SessionView& view, Side side, Rect row);
/// After a move's name in the list: its marks, and a dot if more is said of it.
void draw_replay_marks(const SessionView& view, std::size_t index, Rect rest, bool reviewed);

/// What a key means here, where nothing may change the game. The arrows step through it, and are
/// taken from `pressed`, so that the board does not see them.
std::optional<Command> replay_command(std::optional<Command> command, engine::Key& pressed);

}  // namespace ply::ui
