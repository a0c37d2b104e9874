#include "analysis/playback.hpp"

#include <algorithm>
#include <utility>

namespace ply::analysis {

void Playback::start(const Position& from, std::vector<Step> steps, std::size_t skipped) {
  positions_ = {from};
  for (const Step& step : steps) positions_.push_back(positions_.back().after(step.move));
  steps_ = std::move(steps);
  played_ = std::min(skipped, steps_.size());
  waited_ = 0;
}

void Playback::advance(double seconds) {
  constexpr double kMoveSeconds = 1;
  constexpr double kLingerSeconds = 2.2;
  if (!playing()) return;
  waited_ += std::min(seconds, kMoveSeconds / 2);  // a window that slept has shown nothing
  const bool last = played_ == steps_.size();
  if (waited_ < (last || !shapes().empty() ? kLingerSeconds : kMoveSeconds)) return;
  waited_ = 0;
  if (last) {
    stop();
  } else {
    ++played_;
  }
}

std::span<const Shape> Playback::shapes() const {
  if (played_ == 0) return {};
  return steps_[played_ - 1].shapes;
}

}  // namespace ply::analysis
