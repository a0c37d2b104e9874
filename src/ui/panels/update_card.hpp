#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "training/learner_snapshot.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// Q-learning's rule with an update's numbers in it: "0.00 + 0.5 × (1 + 0.9 × 0.00 − 0.00)".
std::string update_sum(const learn::QUpdate& update);

/// One of the updates that a Q-learner made after its last game, with buttons for the others.
class UpdateCard {
 public:
  void draw(Column& column, const learn::LearnerSnapshot& snapshot);

 private:
  void choose(Rect row, std::size_t count);

  std::int64_t games_ = 0;     // played when the card was last drawn
  std::size_t from_last_ = 0;  // counts back from the game's last update
};

}  // namespace ply::ui
