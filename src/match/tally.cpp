#include "match/tally.hpp"

#include <algorithm>
#include <cmath>

namespace ply {
namespace {

double elo_of(double score, int games) {
  const double half_point = 0.5 / std::max(games, 2);
  score = std::clamp(score, half_point, 1 - half_point);
  return 400 * std::log10(score / (1 - score));
}

}  // namespace

void Tally::add(const Outcome& outcome, Side side) {
  if (!outcome.winner) {
    ++draws;
  } else if (*outcome.winner == side) {
    ++wins;
  } else {
    ++losses;
    if (outcome.reason == Reason::IllegalMove) ++forfeits;
  }
}

double Tally::score() const { return games() == 0 ? 0.5 : (wins + draws / 2.0) / games(); }

double Tally::elo() const { return elo_of(score(), games()); }

double Tally::elo_error() const {
  // One imagined win and one loss keep a run of equal results from looking certain.
  const double count = games() + 2;
  const double mean = (wins + 1 + draws / 2.0) / count;
  const double variance = (wins + 1 + draws / 4.0) / count - mean * mean;
  const double elo_per_point = 400 / (std::log(10.0) * mean * (1 - mean));
  return 1.96 * std::sqrt(variance / count) * elo_per_point;
}

}  // namespace ply
