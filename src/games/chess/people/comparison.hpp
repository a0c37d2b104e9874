#pragma once

#include <span>
#include <vector>

#include "games/chess/people/habits.hpp"
#include "games/chess/people/rated_games.hpp"
#include "games/chess/people/run.hpp"

namespace ply::chess::people {

/// Totals of what moves lose, in expected score from 0 to 1.
struct Errors {
  /// As on Lichess, where winning chances run from -1 to 1 and a blunder loses 0.3 of them.
  static constexpr double kBlunder = 0.15;

  void add(double loss);

  double lost = 0;
  int blunders = 0;
};

/// A level, and the people whose rating is nearest to its own, in the positions that those met.
struct LevelComparison {
  int level = 0;
  int moves = 0;
  int same_moves = 0;
  Errors of_people;
  Errors of_level;

  LevelComparison& operator+=(const LevelComparison& other);
};

/// From move 6 on, for each level that imitates people and has any moves to compare. A short search
/// judges the errors.
std::vector<LevelComparison> compare_levels(std::span<const RatedGame> games, const Habits& habits,
                                            const Run& run);

}  // namespace ply::chess::people
