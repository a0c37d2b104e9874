#pragma once

#include <optional>
#include <utility>

#include "ai/player_spec.hpp"

namespace ply {

/// What the ladder asks of one game: who made its moves, and whether a human had help.
class FairPlay {
 public:
  explicit FairPlay(bool from_usual_start = true) : ranked_(from_usual_start) {}

  void note_help() { assisted_ = true; }
  bool assisted() const { return assisted_; }

  void note_move(Side side, const PlayerSpec& player) {
    ranked_ = ranked_ && std::exchange(movers_[side], player).value_or(player) == player;
  }

  /// Whether the game began from the usual start, and these two made all of its moves.
  bool ranked(const PlayerSpec& first, const PlayerSpec& second) const {
    return ranked_ && movers_[Side::First].value_or(first) == first &&
           movers_[Side::Second].value_or(second) == second;
  }

 private:
  bool assisted_ = false;
  bool ranked_;
  PerSide<std::optional<PlayerSpec>> movers_;  // who last moved for each side
};

}  // namespace ply
