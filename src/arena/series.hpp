#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "arena/game_runner.hpp"
#include "arena/tournament.hpp"

namespace ply {

/// A Tournament of two players on plain terms: random openings and no clock.
struct Series {
  const GameModule& game;
  PlayerSpec player;  // moves first in game 0
  PlayerSpec rival;
  int games = 2;
  int concurrency = 1;
  std::uint64_t seed = 0;

  Tournament tournament() const;
};

/// As play_tournament(), with the results of `series.player`.
Tally play_series(const Series& series,
                  const std::function<void(const SeriesGame&, const Tally&)>& on_game = {},
                  const std::stop_token& stop = {});

}  // namespace ply
