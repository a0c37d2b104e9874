#pragma once

#include <string>

// The levels, as settings of the player `engine`. docs/chess-levels.md says how they were rated.
namespace ply::chess::engine {

/// The last is the full engine, and the others imitate people.
inline constexpr int kLevelCount = 10;

/// The ratings of the people who can be imitated.
inline constexpr int kLowestRating = 400;
inline constexpr int kHighestRating = 2800;

// `level` runs from 1 to kLevelCount.
int level_rating(int level);
std::string level_options(int level);

/// Of the levels that imitate people.
int level_nearest(int rating);
/// For any rating from the lowest to the highest. Between two levels, it blends their settings.
std::string rating_options(int rating);

}  // namespace ply::chess::engine
