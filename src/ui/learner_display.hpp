#pragma once

#include <vector>

#include "ui/board/move_labels.hpp"
#include "ui/wording.hpp"

// How the play screen shows a seated learner.
namespace ply::ui {

/// Its value for each cell or, once the game is over, what each move has earned.
std::vector<MoveLabel> learner_labels(const Station& station);

/// `usual`, reworded where a learner has something to say.
Status with_learner_news(const Station& station, Status usual);

}  // namespace ply::ui
