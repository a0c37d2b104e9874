#include "games/chess/engine/levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ply::chess::engine {
namespace {

constexpr int kRatingStep = 300;
constexpr int kFullEngineRating = 3400;

/// The settings of these names.
struct Handicaps {
  int haste;
  int whim;
  int candidates;
  int habit;
  int nodes;
  int finish_nodes;
};

constexpr std::array<Handicaps, kLevelCount - 1> kLevelHandicaps{{
    {100, 180, 1, 300, 200, 0},
    {100, 50, 1, 300, 200, 0},
    {75, 20, 1, 300, 300, 1000},
    {45, 12, 1, 300, 500, 6000},
    {25, 12, 2, 300, 800, 6000},
    {12, 12, 3, 200, 1500, 6000},
    {4, 12, 4, 120, 3000, 6000},
    {0, 12, 6, 60, 7000, 7000},
    {0, 12, 12, 20, 30'000, 30'000},
}};
static_assert(kLowestRating + kRatingStep * (kLevelCount - 2) == kHighestRating);

}  // namespace

int level_rating(int level) {
  return level == kLevelCount ? kFullEngineRating : kLowestRating + kRatingStep * (level - 1);
}

std::string level_options(int level) {
  return level == kLevelCount ? "variety=15" : rating_options(level_rating(level));
}

int level_nearest(int rating) {
  const int above = std::clamp(rating, kLowestRating, kHighestRating) - kLowestRating;
  return 1 + (above + kRatingStep / 2) / kRatingStep;
}

std::string rating_options(int rating) {
  const int below = (rating - kLowestRating) / kRatingStep;
  const int beyond = (rating - kLowestRating) % kRatingStep;
  const Handicaps& lower = kLevelHandicaps.at(below);
  const Handicaps& upper = kLevelHandicaps.at(beyond == 0 ? below : below + 1);
  const auto blend = [&](int Handicaps::* setting) {
    return (lower.*setting * (kRatingStep - beyond) + upper.*setting * beyond + kRatingStep / 2) /
           kRatingStep;
  };
  return fmt::format(
      "nodes={},imitate={},whim={},candidates={},habit={},haste={},finish_nodes={}{}{}",
      blend(&Handicaps::nodes), rating, blend(&Handicaps::whim), blend(&Handicaps::candidates),
      blend(&Handicaps::habit), blend(&Handicaps::haste), blend(&Handicaps::finish_nodes),
      rating < level_rating(3) ? ",recaptures=off" : "",
      rating < level_rating(6) ? ",mate_tables=off" : "");
}

}  // namespace ply::chess::engine
