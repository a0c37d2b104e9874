#pragma once

#include "play/game_session.hpp"
#include "ui/widgets/layout.hpp"

// What every page that shows a seat's search has in common.
namespace ply::ui {

/// Null unless the seat is searching or has searched.
const SearchReport* report_of(const Seat& seat);

/// A heading that says whether the seat is thinking, with the progress of its search.
void search_status(Column& column, const Seat& seat);

inline constexpr float kExpectedLineHeight = 42;

/// The moves that the seat expects, with its score.
void expected_line(Rect rect, const Seat& seat);

}  // namespace ply::ui
