#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "analysis/puzzles.hpp"
#include "storage/library/library.hpp"

// The library's reviews and puzzles. A review belongs to a line of moves, and so to every game that
// has it as its main line. These wait and fail as the Library's own calls do.
namespace ply::storage {

/// Review::values, or none if there is no such review or it is damaged.
std::vector<analysis::PositionValue> find_review(Library& library, const GameTree& game);
/// `own` is the side that the user played, if that is known. Its mistakes then count as the user's.
void keep_review(Library& library, const GameTree& game, const analysis::Review& review,
                 std::optional<Side> own);

/// A game of the user's.
struct OwnGame {
  GameTree game;
  Side side = Side::First;
  /// Empty until it has been reviewed.
  std::vector<analysis::PositionValue> values{};
};

struct KeptPuzzle {
  analysis::Puzzle puzzle;
  /// Where it comes from, in a sentence.
  std::string origin{};
  analysis::Schedule schedule{};
};

/// All that the user has to study in one game.
struct Studies {
  std::vector<KeptPuzzle> puzzles;
  /// The latest games that have yet to be searched for puzzles.
  std::vector<OwnGame> unsearched;
  /// A theme for each of the user's mistakes in the latest reviews.
  std::vector<analysis::Theme> missed;
};

Studies read_studies(Library& library, const GameModule& game);
/// Adds a puzzle, or updates the schedule of the one that has its position.
void keep_puzzle(Library& library, const GameModule& game, const KeptPuzzle& kept);
/// The game has a review.
void note_searched(Library& library, const GameTree& game);

}  // namespace ply::storage
