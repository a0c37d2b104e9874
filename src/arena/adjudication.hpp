#pragma once

#include <optional>

#include "rules/outcome.hpp"
#include "rules/score.hpp"

namespace ply {

/// When a game of a series is ended early because both players agree on its result.
struct Adjudication {
  /// Both have put one side at least `score` ahead for `moves` moves each.
  struct Win {
    int score = 0;
    int moves = 4;
  };
  /// After move `after_move`, both have scored within `score` of level for `moves` moves each.
  struct Draw {
    int score = 0;
    int moves = 8;
    int after_move = 40;
  };

  std::optional<Win> win;
  std::optional<Draw> draw;
};

/// Follows the scores of one game.
class Adjudicator {
 public:
  explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

  /// Takes the score that `mover` gave its move, played after `ply` plies.
  std::optional<Outcome> observe(Side mover, int ply, const std::optional<Score>& score);

 private:
  Adjudication rules_;
  PerSide<int> plies_ahead_;
  int plies_level_ = 0;
};

}  // namespace ply
