#pragma once

#include <optional>
#include <vector>

#include "core/rng.hpp"
#include "games/chess/people/habits.hpp"

namespace ply::chess::people {

/// Whom to imitate, and how closely.
struct Manner {
  int rating = 1500;
  Care care = Care::Careful;
  /// The temperature, in percent. At 100 each move comes first as often as people play it, and at 0
  /// their favourite always does.
  int whim = 0;
};

struct Inclination {
  Move move = Move::None;
  int appeal = 0;  // with whim's share
};

struct Inclinations {
  /// Every legal move, the most appealing first.
  std::vector<Inclination> moves;
  /// The share of people who would play their favourite: near 1 where the move is obvious.
  double agreement = 0;
};

/// Ranks moves as a person would on first thoughts.
class Imitator {
 public:
  /// `habits` must outlive it. With none, it has those that are built in.
  explicit Imitator(const Habits* habits = nullptr) : habits_(habits) {}

  /// `position` has a legal move.
  Inclinations inclinations(const Position& position, const Manner& manner, Rng& rng);
  void new_game() { look_.reset(); }

 private:
  const Habits* habits_;
  std::optional<FirstLook> look_;  // made at first use, since it takes megabytes
};

}  // namespace ply::chess::people
