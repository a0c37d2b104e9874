#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "match/game_module.hpp"
#include "match/match.hpp"

namespace ply {

/// Results from one player's side.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int forfeits = 0;  // the losses that were illegal moves

  void add(const Outcome& outcome, Side side);
  int games() const { return wins + draws + losses; }
  /// The share of the points, from 0 to 1.
  double score() const;
  /// The rating difference that the score implies, and half the width of its 95% interval.
  /// A clean sweep counts as if half a point had gone the other way, so both are finite.
  double elo() const;
  double elo_error() const;

  bool operator==(const Tally&) const = default;
};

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
