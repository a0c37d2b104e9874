#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ai/search/recording.hpp"
#include "ui/tree/replay.hpp"

// The words for a recording's values and bounds, and for the ways in which an engine or a solver
// searches less than alpha-beta would. `mover` names the side to move at the node.
namespace ply::ui {

/// The shortcut's name, for a card. Empty unless the ending is a shortcut.
std::string_view shortcut_name(ValueSource value_source);
/// A clause: "Black is so far ahead that no move is searched (reverse futility)".
std::string shortcut_story(ValueSource value_source, std::string_view mover);

/// Why the node's pruned moves were left out: for a card, and in a sentence.
std::string_view omission_name(const RecordedNode& node);
std::string omission_story(const RecordedNode& node, std::string_view mover);

/// Why one of the node's moves is on trial.
std::string trial_story(Trial trial, std::string_view mover);

enum class TextRoom : std::uint8_t { Ample, Tight };

/// "+3" and "win in 3" or, where room is tight, "3" and "W3".
std::string value_words(const Replay& replay, Value value, TextRoom room = TextRoom::Ample);
/// The value of a node so far: "≥ +3", or "?" while it has none.
std::string bound_words(const Replay& replay, SearchNodeId id, TextRoom room);
/// "+3 ≥ β (+2)" where the maximiser is to move, and "−1 ≤ α (0)" where the minimiser is.
std::string crossing(const Replay& replay, SearchNodeId id, TextRoom room);
/// What a pass of a proof asks that the side to move can do: "win in 7", "avoid losing".
std::string goal_of(const Replay& replay, SearchNodeId root);

/// "Depth 4", with the question of a pass that asks one: "Depth 4: ≥ +3?", "Win in 7?"
std::vector<std::string> pass_names(const Replay& replay);
/// The nodes of the pass on show, as a share of the search's where that has several.
std::string cost_of_pass(const Replay& replay);

}  // namespace ply::ui
