#pragma once

#include <string>

#include "match/learn/classroom.hpp"
#include "ui/widgets/layout.hpp"

namespace ply::ui {

/// The controls that start a learner's training, and show and stop it.
class TrainingPanel {
 public:
  void draw(Column& column, learn::Classroom& classroom, learn::Desk& desk);

 private:
  /// True when the user has picked another.
  bool choose_trainer(Rect rect, const learn::Course& course);
  void draw_amounts(Rect rect, learn::Classroom& classroom);

  std::string trainer_ = "tactical";  // a player's name; empty for the learner itself
  std::string complaint_;
};

}  // namespace ply::ui
