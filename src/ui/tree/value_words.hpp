#pragma once

#include <cstdint>
#include <string>

#include "ui/tree/replay.hpp"

// A recording's values and bounds, as its captions and cards write them.
namespace ply::ui {

enum class TextRoom : std::uint8_t { Ample, Tight };

/// "+3" and "win in 3" or, where room is tight, "3" and "W3".
std::string value_words(const Replay& replay, Value value, TextRoom room = TextRoom::Ample);
/// "+3 ≥ β (+2)" where the maximiser is to move, and "−1 ≤ α (0)" where the minimiser is.
std::string crossing(const Replay& replay, SearchNodeId id, TextRoom room);
/// What a pass of a proof asks that the side to move can do: "win in 7", "avoid losing".
std::string goal_of(const Replay& replay, SearchNodeId root);

}  // namespace ply::ui
