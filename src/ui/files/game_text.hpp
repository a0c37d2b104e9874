#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "play/game_module.hpp"
#include "rules/game_cursor.hpp"

// What a file says of a game, as the window shows it.
namespace ply::ui {

/// The start of a user's text, on one line and short enough to typeset.
std::string excerpt(std::string_view text, std::size_t most_bytes = 160);
/// A message about a file, with a capital and a full stop.
std::string as_sentence(std::string_view clause);

/// "1–0", "½–½"; empty for a game that is not over.
std::string_view result_figures(std::string_view result);

/// "12. Nf3", "12… Nf6", "12. Column 4"
std::string numbered_move(const GameModule& game, const GameCursor& cursor, std::size_t index);

/// "!?", or "?! +/-"
std::string marks_text(const Notes& notes);
/// A comment without the commands that programs keep in it, such as [%eval 0.2].
std::string prose_of(std::string_view comment);
/// The line that `first` begins from `before`, with its notes and variations, shortened to about
/// `most_bytes`: "12... Nf6 13. e5 (13. d3)".
std::string line_text(const GameTree& game, const Position& before, NodeId first,
                      std::size_t most_bytes);

}  // namespace ply::ui
