#pragma once

#include <optional>
#include <string_view>

#include "play/game_session.hpp"
#include "rules/game_tree.hpp"

// What a game becomes when it is saved: which line is its main one, and how it joins an earlier
// record of itself. No line and no result is ever dropped.
namespace ply::storage {

/// "1-0", "0-1", "1/2-1/2" or "*".
std::string_view result_text(const std::optional<Outcome>& outcome);

/// Whether both are of one kind of game, and start from one position.
bool same_start(const GameTree& one, const GameTree& other);

/// Makes the line to `last`, which has no children, the main line. The verdict of another main line
/// stays as a comment at that line's end.
void make_main_line(GameTree& game, NodeId last);

/// The session's record, with the line on its board as the main line.
GameTree game_in_play(const GameSession& session);

/// `stored` with the lines, clocks and players of `played`, which has the same start. The main line
/// is that of `played`, unless that only stops short of the stored one. Where both have a tag, a
/// comment or marks, the stored ones stay. The stored nodes keep their ids.
GameTree merged(GameTree stored, const GameTree& played);

}  // namespace ply::storage
