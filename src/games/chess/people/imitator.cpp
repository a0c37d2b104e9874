#include "games/chess/people/imitator.hpp"

#include <algorithm>
#include <cmath>

namespace ply::chess::people {
namespace {

/// Gumbel noise: with it added, each move has the most appeal as often as a softmax would pick it.
int random_appeal(int whim, Rng& rng) {
  const double noise = -std::log(-std::log(std::max(rng.unit(), 1e-12)));
  return static_cast<int>(std::lround(noise * kAppealUnit * whim / 100));
}

double share_of_favourite(std::span<const Inclination> moves) {
  const int most = std::ranges::max(moves, {}, &Inclination::appeal).appeal;
  double total = 0;
  for (const Inclination& each : moves) {
    total += std::exp(static_cast<double>(each.appeal - most) / kAppealUnit);
  }
  return 1 / total;
}

}  // namespace

Inclinations Imitator::inclinations(const Position& position, const Manner& manner, Rng& rng) {
  if (!look_) look_.emplace();
  const std::vector<Impression> impressions = look_->at(position);
  const std::vector<MoveFeatures> features = features_of(position, impressions, manner.rating);
  const Taste& taste = (habits_ != nullptr ? *habits_ : shipped_habits()).taste(manner.care);

  Inclinations result;
  for (std::size_t at = 0; at < impressions.size(); ++at) {
    result.moves.push_back({impressions[at].move, taste.appeal(features[at])});
  }
  result.agreement = share_of_favourite(result.moves);
  for (Inclination& each : result.moves) each.appeal += random_appeal(manner.whim, rng);
  std::ranges::sort(result.moves, {},
                    [](const Inclination& each) { return std::pair(-each.appeal, each.move); });
  return result;
}

}  // namespace ply::chess::people
