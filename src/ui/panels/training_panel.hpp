#pragma once

#include <string>

#include "training/live_training.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// The controls that start a learner's training, and show and stop it.
class TrainingPanel {
 public:
  void draw(Column& column, learn::LiveTraining& live_training,
            learn::LearnerController& controller);

 private:
  /// True when the user has picked another trainer.
  bool choose_trainer(Rect rect, const learn::Environment& environment);
  void draw_amounts(Rect rect, learn::LiveTraining& live_training);

  std::string trainer_ = "tactical";  // a player's name; empty for the learner itself
  std::string complaint_;
};

}  // namespace ply::ui
