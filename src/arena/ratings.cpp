#include "arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

// Strengths here are in natural units: a lead of 1 multiplies the odds by e.
namespace ply {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// A faint pull towards 0, which places groups of players who have not yet met.
constexpr double kAnchor = 1e-4;

struct PairingEvidence {
  std::size_t player;
  std::size_t rival;
  double games;
  double points;
};

/// `matrix` is positive definite, so Gauss-Jordan elimination needs no pivoting.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    std::vector<double>& source = matrix[pivot];
    const double scale = 1 / std::exchange(source[pivot], 1);
    for (double& cell : source) cell *= scale;
    for (std::vector<double>& row : matrix) {
      if (&row == &source) continue;
      const double factor = std::exchange(row[pivot], 0);
      for (std::size_t i = 0; i < row.size(); ++i) row[i] -= factor * source[i];
    }
  }
  return matrix;
}

/// One step of Newton's method. Returns its length, and leaves the strengths' covariance.
double improve_strengths(std::vector<double>& strengths, Matrix& covariance,
                         std::span<const PairingEvidence> evidence) {
  const std::size_t count = strengths.size();
  std::vector<double> slope(count);
  Matrix information(count, std::vector<double>(count));
  for (std::size_t i = 0; i < count; ++i) {
    slope[i] = -kAnchor * strengths[i];
    information[i][i] = kAnchor;
  }
  for (const auto& [player, rival, games, points] : evidence) {
    const double expected = 1 / (1 + std::exp(strengths[rival] - strengths[player]));
    slope[player] += points - games * expected;
    slope[rival] -= points - games * expected;
    const double variance = games * expected * (1 - expected);
    information[player][player] += variance;
    information[rival][rival] += variance;
    information[player][rival] -= variance;
    information[rival][player] -= variance;
  }
  covariance = inverse_of(std::move(information));

  std::vector<double> step(count);
  double length = 0;
  for (std::size_t i = 0; i < count; ++i) {
    step[i] = std::inner_product(slope.begin(), slope.end(), covariance[i].begin(), 0.0);
    length = std::max(length, std::abs(step[i]));
  }
  // A long step could overshoot into the flat tail of the curve.
  for (std::size_t i = 0; i < count; ++i) strengths[i] += step[i] / std::max(1.0, length / 2);
  return length;
}

/// The variance of one strength less the mean of those that are `rated`.
double variance_from_mean(const Matrix& covariance, std::span<const std::size_t> rated,
                          std::size_t player, double variance_of_mean) {
  double shared = 0;
  for (const std::size_t other : rated) shared += covariance[player][other];
  return covariance[player][player] - 2 * shared / static_cast<double>(rated.size()) +
         variance_of_mean;
}

}  // namespace

std::vector<std::optional<Rating>> fit_ratings(std::size_t players,
                                               std::span<const Pairing> pairings) {
  std::vector<int> rivals_met(players);
  for (const auto& [player, rival, tally] : pairings) {
    if (tally.games() == 0) continue;
    ++rivals_met[player];
    ++rivals_met[rival];
  }
  std::vector<PairingEvidence> evidence;
  for (const auto& [player, rival, tally] : pairings) {
    if (tally.games() == 0) continue;
    const double imagined = 0.5 / rivals_met[player] + 0.5 / rivals_met[rival];
    evidence.push_back({player, rival, tally.distinct_games() + imagined,
                        tally.points() - tally.repeats.points() + imagined / 2});
  }

  constexpr int kMostSteps = 200;
  std::vector<double> strengths(players);
  Matrix covariance;
  for (int step = 0; step < kMostSteps; ++step) {
    if (improve_strengths(strengths, covariance, evidence) < 1e-5) break;
  }

  std::vector<std::size_t> rated;
  for (std::size_t player = 0; player < players; ++player) {
    if (rivals_met[player] > 0) rated.push_back(player);
  }
  double variance_of_mean = 0;
  for (const std::size_t one : rated) {
    for (const std::size_t other : rated) {
      variance_of_mean += covariance[one][other] / static_cast<double>(rated.size() * rated.size());
    }
  }
  // The anchor has already put the mean at 0.
  constexpr double kEloPerUnit = 400 / std::numbers::ln10;
  std::vector<std::optional<Rating>> ratings(players);
  for (const std::size_t player : rated) {
    const double variance = variance_from_mean(covariance, rated, player, variance_of_mean);
    ratings[player] = {kEloPerUnit * strengths[player],
                       1.96 * kEloPerUnit * std::sqrt(std::max(variance, 0.0))};
  }
  return ratings;
}

}  // namespace ply
