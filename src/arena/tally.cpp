#include "arena/tally.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>
#include <span>

namespace ply {
namespace {

double elo_of(double score, int games) {
  const double half_point = 0.5 / std::max(games, 2);
  score = std::clamp(score, half_point, 1 - half_point);
  return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }

struct MeanScore {
  double mean;
  double variance;  // of that mean
};

/// `counts` are of samples whose scores run evenly from 0 to 1. One imagined game won and one lost
/// keep a run of equal results from looking certain. Each sample has the given `weight`.
MeanScore mean_score(std::span<const int> counts, int games_per_sample, double weight = 1) {
  const double imagined = 1.0 / games_per_sample;
  double samples = 2 * imagined;
  double sum = imagined;
  double squares = imagined;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double score = static_cast<double>(i) / static_cast<double>(counts.size() - 1);
    const double count = counts[i] * weight;
    samples += count;
    sum += count * score;
    squares += count * score * score;
  }
  const double mean = sum / samples;
  return {mean, (squares / samples - mean * mean) / samples};
}

int pair_count(const Results& results) {
  return std::reduce(results.pairs.begin(), results.pairs.end());
}

Results without_repeats(const Tally& tally) {
  Results distinct{tally.wins - tally.repeats.wins, tally.draws - tally.repeats.draws,
                   tally.losses - tally.repeats.losses};
  std::ranges::transform(tally.pairs, tally.repeats.pairs, distinct.pairs.begin(), std::minus());
  return distinct;
}

/// A few games can be paired in many ways, so the pairs weigh no more than the games in them.
MeanScore mean_of_pairs(const Tally& tally) {
  const Results distinct = without_repeats(tally);
  const double weight =
      tally.repeats.games() == 0 ? 1 : distinct.games() / (2.0 * pair_count(distinct));
  return mean_score(distinct.pairs, 2, std::min(weight, 1.0));
}

}  // namespace

void Faults::add(Reason reason) {
  if (reason == Reason::OutOfTime) ++time_losses;
  if (reason == Reason::EngineFailure) ++crashes;
  if (reason == Reason::IllegalMove) ++illegal_moves;
}

int half_points(const Outcome& outcome, Side side) {
  if (!outcome.winner) return 1;
  return outcome.winner == side ? 2 : 0;
}

void Results::add(const Outcome& outcome, Side side) {
  if (!outcome.winner) {
    ++draws;
  } else {
    ++(outcome.winner == side ? wins : losses);
  }
}

double Results::score() const { return games() == 0 ? 0.5 : points() / games(); }

double Tally::elo() const { return elo_of(without_repeats(*this).score(), distinct_games()); }

double Tally::elo_error() const {
  const Results distinct = without_repeats(*this);
  const auto [mean, variance] =
      pair_count(distinct) > 0
          ? mean_of_pairs(*this)
          : mean_score(std::array{distinct.losses, distinct.draws, distinct.wins}, 1);
  const double elo_per_point = 400 / (std::numbers::ln10 * mean * (1 - mean));
  return 1.96 * std::sqrt(variance) * elo_per_point;
}

double Sprt::llr(const Tally& tally) const {
  if (pair_count(tally) == 0) return 0;
  const auto [mean, variance] = mean_of_pairs(tally);
  const double score0 = score_of(elo0);
  const double score1 = score_of(elo1);
  return (score1 - score0) * (2 * mean - score0 - score1) / (2 * variance);
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::verdict(const Tally& tally) const {
  const double ratio = llr(tally);
  if (ratio >= upper_bound()) return Verdict::H1;
  return ratio <= lower_bound() ? Verdict::H0 : Verdict::Undecided;
}

}  // namespace ply
