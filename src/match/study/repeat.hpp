#pragma once

#include <vector>

#include "match/study/trial.hpp"

namespace ply {
class Cabinet;
}

namespace ply::study {

/// What it takes to record a seat's latest search after the event. A search that ended by itself
/// comes out the same, if its player has kept its settings since the game began. One that the clock
/// ended is taken to the same depth instead.
struct Repeat {
  PlayerSpec spec;
  Turn turn;
  std::vector<Turn> earlier;
  SearchReport original;

  bool matches(const Decision& decision) const;
};

bool can_repeat(const Cabinet& cabinet, Side side);
Repeat repeat_of(const Cabinet& cabinet, Side side);

}  // namespace ply::study
