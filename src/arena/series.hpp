#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "arena/adjudication.hpp"
#include "arena/tally.hpp"
#include "play/game_module.hpp"
#include "rules/game_clock.hpp"
#include "rules/game_tree.hpp"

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

  std::optional<TimeControl> time_control;
  /// How far a move may overrun the clock without losing.
  int margin_ms = 0;
  Adjudication adjudication;
  /// Ends the series as soon as it has a verdict.
  std::optional<Sprt> sprt;
  /// Counts the times that the whole process was suspended. A game that a suspension may have
  /// ended, on time or by a seeming hang, is played again. May be empty.
  std::function<int()> suspensions;
};

/// One finished game of a series.
struct SeriesGame {
  int number = 0;  // from 0
  Side player_side = Side::First;
  /// Each move after the opening has its player's score, depth and thinking time.
  GameTree record;
  /// What the side to move at the end did wrong, if anything.
  std::string fault;
};

/// Returns the results of `series.player`. With depth or node limits and no clock, they do not
/// depend on the concurrency. `on_game` is called after each game, by one thread at a time. A stop
/// abandons the games under way. Throws InputError for a human or a refused setting.
Tally play_series(const Series& series,
                  const std::function<void(const SeriesGame&, const Tally&)>& on_game = {},
                  const std::stop_token& stop = {});

/// `plies` seeded random moves from the start that leave the game unfinished.
std::vector<Move> random_opening(const GameModule& game, int plies, std::uint64_t seed);

}  // namespace ply
