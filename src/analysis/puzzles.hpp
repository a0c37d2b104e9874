#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "analysis/review.hpp"

namespace ply::analysis {

/// A position with one clear best move.
struct Puzzle {
  Position position;
  /// The solver's moves, each the only good one, with the replies between them.
  std::vector<Move> solution;
  std::vector<Theme> themes{};
  /// The mistake that it comes from, counted from 0, and its name.
  std::size_t ply = 0;
  std::string mistake{};
  /// It starts after the mistake, and asks what that allowed. Otherwise it starts before.
  bool punishes = false;
  /// Why the mistake was one, for a puzzle that starts before it.
  std::string lesson{};
};

/// At most one for each mistake of `side`, or of both sides. Each is checked by a deep search.
std::vector<Puzzle> puzzles_in(Valuer& valuer, const GameTree& record, const Review& review,
                               std::optional<Side> side = std::nullopt);

/// Plays a game between weak players, and returns the puzzles in it that punish a mistake.
std::vector<Puzzle> puzzles_from_self_play(Valuer& valuer, std::uint64_t seed);

/// When a puzzle comes back. Days are counted from any fixed one.
struct Schedule {
  int due = 0;
  int interval = 0;
  int solved = 0;
  int failed = 0;

  /// One that is solved unaided waits ever longer, and any other is back the next day.
  void record(bool success, int today);

  bool operator==(const Schedule&) const = default;
};

}  // namespace ply::analysis
