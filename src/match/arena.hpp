#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "match/game_module.hpp"
#include "match/match.hpp"
#include "match/tally.hpp"

namespace ply {

/// A series of games between two AIs, who swap seats after each game.
struct Series {
  const GameModule& game;
  PlayerSpec player;  // moves first in game 0
  PlayerSpec rival;
  int games = 2;
  int concurrency = 1;
  std::uint64_t seed = 0;
  /// One for each pair of games, reused when they run out. Without any, openings are random.
  std::vector<Position> openings;
};

struct PlayedGame {
  int number = 0;  // from 0
  Side player_side = Side::First;
  Match match;
};

/// Returns the results of `series.player`. With depth or node limits they do not depend on the
/// concurrency. `on_game` is called after each game, by one thread at a time. A stop abandons the
/// games under way. Throws InputError for a human or a refused setting.
Tally play_series(const Series& series,
                  const std::function<void(const PlayedGame&, const Tally&)>& on_game = {},
                  const std::stop_token& stop = {});

/// `plies` seeded random moves from the start that leave the game unfinished.
std::vector<Move> random_opening(const GameModule& game, int plies, std::uint64_t seed);

}  // namespace ply
