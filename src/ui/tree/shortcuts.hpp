#pragma once

#include <string>
#include <string_view>

#include "ai/search/recording.hpp"

// The words for the ways in which an engine or a solver searches less than alpha-beta would.
// `mover` names the side to move at the node.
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

}  // namespace ply::ui
