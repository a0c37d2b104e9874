#pragma once

#include <optional>
#include <utility>

#include "rules/outcome.hpp"

namespace ply {

/// The wins and draws of the games that two players have had in a row.
class Scoreboard {
 public:
  int wins(Side side) const { return wins_[side]; }
  int draws() const { return draws_; }
  int games() const { return wins_[Side::First] + wins_[Side::Second] + draws_; }

  /// A game counts once, so this replaces whatever result the present game had.
  void set_result(const std::optional<Outcome>& outcome) {
    count(-1);
    present_ = outcome;
    count(+1);
  }

  /// The present game's result stands for good.
  void next_game() { present_.reset(); }

  /// The players change sides, and take their wins along.
  void swap_sides() {
    std::swap(wins_[Side::First], wins_[Side::Second]);
    if (present_ && present_->winner) present_->winner = opponent(*present_->winner);
  }

 private:
  void count(int amount) {
    if (present_) (present_->winner ? wins_[*present_->winner] : draws_) += amount;
  }

  PerSide<int> wins_;
  int draws_ = 0;
  std::optional<Outcome> present_;
};

}  // namespace ply
