#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "play/game_module.hpp"
#include "rules/game_cursor.hpp"

// What is recorded of a game, as the window shows it.
namespace ply::ui {

/// The start of a user's text, on one line and short enough to typeset.
std::string excerpt(std::string_view text, std::size_t most_bytes = 160);
/// A message about a file, with a capital and a full stop.
std::string as_sentence(std::string_view clause);

/// "1–0", "½–½"; empty for a game that is not over.
std::string_view result_figures(std::string_view result);

/// "12. Nf3", "12… Nf6", "12. Column 4"
std::string numbered_move(const GameModule& game, const GameCursor& cursor, std::size_t index);

/// What follows a move's name: "!?", "?! +/-" or " +-".
std::string marks_suffix(const Notes& notes);
/// A comment without the commands that programs keep in it, such as [%eval 0.2].
std::string prose_of(std::string_view comment);
/// The comment's commands, followed by other prose.
std::string with_prose(std::string_view comment, std::string_view prose);

/// A tag's value. Empty where it only says that it is unknown, as "????.??.??" does.
std::string_view known_value(const GameInfo& info, std::string_view tag);
/// In words: "Morphy", "Level 3". Empty if the game does not say.
std::string player_name(const GameModule& game, const GameInfo& info, Side side);
/// "White · 2785"
std::string side_caption(const GameModule& game, const GameInfo& info, Side side);
/// The side's time at the cursor, if the game says.
std::optional<double> recorded_clock(const GameCursor& cursor, Side side);

}  // namespace ply::ui
