#pragma once

#include "ui/controls.hpp"
#include "ui/session_view.hpp"

// The parts of the play screen that differ on an analysis board.
namespace ply::ui {

inline constexpr std::string_view kAnalysisInstructions =
    "Left and Right step through a line, and Up and Down change it. With Shift they move on the "
    "board.";

void draw_analysis_status(const SessionView& view, Rect bar, CommandButtons& buttons);
/// Takes what it needs from both ends of `row`.
void draw_analysis_controls(const SessionView& view, Rect& row, CommandButtons& buttons);
/// On a seat's card: the side's rating, and its time or its point.
void draw_analysis_standing(const SessionView& view, Side side, Rect row);

/// What a key means here, where nothing may replace the game. The arrows go through its lines, and
/// are taken from `input`, so that the board sees them only with Shift.
std::optional<Command> analysis_command(GameSession& session, std::optional<Command> command,
                                        engine::Input& input);

}  // namespace ply::ui
