#pragma once

#include <vector>

#include "ui/board/move_labels.hpp"
#include "ui/screens/status.hpp"

// How the play screen shows a seated learner.
namespace ply::ui {

/// The learner's value for each cell or, once the game is over, what each move has earned.
std::vector<MoveLabel> learner_labels(const SessionView& view);

/// `usual`, reworded where a learner has something to say.
Status with_learner_news(const SessionView& view, Status usual);

}  // namespace ply::ui
