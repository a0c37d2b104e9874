#pragma once

#include "core/outcome.hpp"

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

}  // namespace ply
