#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "arena/adjudication.hpp"
#include "arena/crosstable.hpp"
#include "play/game_module.hpp"
#include "rules/game_clock.hpp"
#include "rules/game_cursor.hpp"

namespace ply {

/// Each pairing plays a series of games, swapping seats after each. A match has one pairing.
struct Tournament {
  const GameModule& game;
  std::vector<PlayerSpec> players;  // at least two
  /// The first player meets each of the others, who do not meet.
  bool gauntlet = false;
  int games = 2;  // in each series
  int concurrency = 1;
  std::uint64_t seed = 0;
  /// One for each pair of games in a series, reused when they run out. Without any, openings are
  /// random. All the series have the same ones.
  std::vector<Position> openings;

  std::optional<TimeControl> time_control;
  /// How far a move may overrun the clock without losing.
  int margin_ms = 0;
  Adjudication adjudication;
  /// Ends each series as soon as it has a verdict.
  std::optional<Sprt> sprt;
  /// Counts the times that the whole process was suspended. A game that a suspension may have
  /// ended, on time or by a seeming hang, is played again. May be empty.
  std::function<int()> suspensions;

  Crosstable blank_table() const { return {players.size(), gauntlet}; }
  std::size_t total_games() const { return pairing_count(players.size(), gauntlet) * games; }
};

/// A game's place in the schedule.
struct ScheduledGame {
  int number = 0;  // from 0, in the tournament
  int number_in_series = 0;
  std::size_t pairing = 0;
  PerSide<std::size_t> players;

  /// Of the pairing's `player`, who moves first in the first game of the series.
  Side player_side() const { return number_in_series % 2 == 0 ? Side::First : Side::Second; }
};

/// One finished game.
struct SeriesGame : ScheduledGame {
  /// Each move after the opening has its player's score, depth and thinking time.
  GameTree record;
  /// What the side to move at the end did wrong, if anything.
  std::string fault;
  /// No game with a lower number is still to come.
  int first_unfinished = 0;

  std::size_t culprit() const { return players[record.final_position().side_to_move()]; }
};

/// Either may be empty.
struct TournamentObserver {
  /// Called after each game, by one thread at a time. The table includes the game.
  std::function<void(const SeriesGame&, const Crosstable&)> on_game;
  /// Called before each turn, by the thread that plays it. No clock is running.
  std::function<void(const ScheduledGame&, const GameCursor&)> on_turn;
};

/// With depth or node limits and no clock, the results do not depend on the concurrency. Each
/// thread keeps two players alive, and nothing is kept of a game but counts. A stop abandons the
/// games under way. Throws InputError for a human or a refused setting.
Crosstable play_tournament(const Tournament& tournament, const TournamentObserver& observer = {},
                           const std::stop_token& stop = {});

}  // namespace ply
