#pragma once

#include <span>
#include <vector>

#include "games/chess/people/habits.hpp"
#include "games/chess/people/rated_games.hpp"
#include "games/chess/people/run.hpp"

namespace ply::chess::people {

/// The moves that a person had, and the one that was played.
struct Dilemma {
  std::vector<MoveFeatures> moves;
  std::size_t played = 0;
};

/// Leaves out forced moves.
void add_dilemmas(std::span<const RatedGame> games, const Run& run, std::vector<Dilemma>& dilemmas);

/// Makes the played moves as likely as it can.
Habits fit_habits(std::span<const Dilemma> dilemmas, const Run& run);

}  // namespace ply::chess::people
