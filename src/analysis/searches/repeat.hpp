#pragma once

#include <vector>

#include "analysis/searches/recorded_search.hpp"
#include "play/game_session.hpp"

namespace ply::analysis {

/// What it takes to record a seat's latest search after the event. A search that ended by itself
/// comes out the same, if its player has kept its settings. One that the clock
/// ended is taken to the same depth instead.
struct Repeat {
  PlayerSpec spec;
  SeededPosition turn;
  std::vector<SeededPosition> earlier;
  SearchReport original;

  bool matches(const Decision& decision) const;
};

bool can_repeat(const GameSession& session, Side side);
Repeat repeat_of(const GameSession& session, Side side);
/// The player may have joined after the game began, so if replaying all the earlier turns does not
/// reproduce the search, this tries ever more of the latest ones. Throws what the player throws.
RecordedSearch record_repeat(const Repeat& repeat, const std::stop_token& stop = {});

}  // namespace ply::analysis
