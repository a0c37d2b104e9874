#pragma once

#include <array>
#include <cstdint>

#include "rules/outcome.hpp"

namespace ply {

/// The games that one player ended by a fault of its own.
struct Faults {
  int time_losses = 0;  // also those that were draws, the other side having no way to win
  int crashes = 0;      // including hangs
  int illegal_moves = 0;

  /// Ignores a reason that is nobody's fault.
  void add(Reason reason);
  int total() const { return time_losses + crashes + illegal_moves; }
  bool operator==(const Faults&) const = default;
};

/// 2 for a win, 1 for a draw and 0 for a loss.
int half_points(const Outcome& outcome, Side side);

/// Games counted from one player's side.
struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// How many openings, played from both sides, brought 0, 1/2, 1, 3/2 and 2 points.
  std::array<int, 5> pairs{};

  /// Counts the win, draw or loss alone.
  void add(const Outcome& outcome, Side side);
  int games() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  /// The share of the points, from 0 to 1.
  double score() const;

  bool operator==(const Results&) const = default;
};

/// The results of a series, and what they show. Playing a game again shows nothing new, so the
/// ratings count it once.
struct Tally : Results {
  /// Those of the games and pairs that only repeated an earlier one, move for move.
  Results repeats;
  Faults faults;
  Faults rival_faults;

  int distinct_games() const { return games() - repeats.games(); }
  /// The rating difference that the distinct games imply. A clean sweep counts as if half a point
  /// had gone the other way, so it is finite.
  double elo() const;
  /// Half the width of its 95% interval. Where there are pairs they are the samples, since a
  /// lopsided opening ties its two results together.
  double elo_error() const;

  bool operator==(const Tally&) const = default;
};

/// A sequential probability ratio test: is the player `elo1` ahead (H1), or only `elo0` (H0)?
struct Sprt {
  enum class Verdict : std::uint8_t { Undecided, H0, H1 };

  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;  // the chance of accepting H1 when H0 holds
  double beta = 0.05;   // the chance of accepting H0 when H1 holds

  /// The log-likelihood ratio of H1 to H0 over the distinct pairs, by the normal approximation.
  double llr(const Tally& tally) const;
  double lower_bound() const;
  double upper_bound() const;
  Verdict verdict(const Tally& tally) const;
};

}  // namespace ply
