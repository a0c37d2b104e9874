#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "analysis/shape.hpp"
#include "rules/position.hpp"

namespace ply::analysis {

/// A move of a line that is shown, and what to draw once it has been played.
struct Step {
  Move move = Move::None;
  std::vector<Shape> shapes{};
};

/// Plays a line at a pace that can be followed, apart from any game, and then ends.
class Playback {
 public:
  /// The first `skipped` steps are on the board from the start.
  void start(const Position& from, std::vector<Step> steps, std::size_t skipped = 0);
  void stop() { positions_.clear(); }
  void advance(double seconds);

  bool playing() const { return !positions_.empty(); }
  /// These two hold while it is playing.
  const Position& position() const { return positions_[played_]; }
  std::span<const Shape> shapes() const;

 private:
  std::vector<Position> positions_;
  std::vector<Step> steps_;
  std::size_t played_ = 0;
  double waited_ = 0;
};

}  // namespace ply::analysis
