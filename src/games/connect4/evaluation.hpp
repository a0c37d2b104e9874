#pragma once

#include "core/settings.hpp"
#include "games/connect4/board.hpp"

namespace ply::connect4 {

/// Scores the 69 windows of four cells, the centre column, and two threats at once.
class Evaluation {
 public:
  static SettingTable settings();
  explicit Evaluation(const Settings& settings);

  /// For the side to move.
  int operator()(const Board& board) const;

 private:
  int points(const Board& board, Side side) const;

  int three_;
  int two_;
  int centre_;
  int double_threat_;
};

}  // namespace ply::connect4
