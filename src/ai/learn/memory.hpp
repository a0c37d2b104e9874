#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "ai/learn/observation.hpp"

namespace ply::learn {

/// A value for each board that has been seen. Adding a board invalidates references.
template <class T>
class BoardMap {
 public:
  /// The default value for a board that has not been seen.
  const T& at(Observation board) const { return values_[slots_[static_cast<std::size_t>(board)]]; }

  T& operator[](Observation board) {
    std::uint16_t& slot = slots_[static_cast<std::size_t>(board)];
    if (slot == 0) {
      slot = static_cast<std::uint16_t>(values_.size());
      values_.emplace_back();
      boards_.push_back(board);
    }
    return values_[slot];
  }

  /// In the order in which they were first seen.
  const std::vector<Observation>& boards() const { return boards_; }

 private:
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(kObservations);
  std::vector<T> values_ = std::vector<T>(1);
  std::vector<Observation> boards_;
};

/// No reward is further from 0, and so neither is any Q-value.
inline constexpr double kLargestReward = 100;

/// What has come of picking one cell on one board.
struct Experience {
  PerEnding<std::uint32_t> endings;
  std::optional<Observation> next;  // the board that the other side then saw
  std::optional<double> q_value;

  bool tried() const { return next || q_value || endings != PerEnding<std::uint32_t>{}; }
  bool refused() const { return endings[Ending::Illegal] > 0; }

  void add(const Experience& more) {
    for (const Ending ending : kEndings) {
      const std::uint32_t room = std::numeric_limits<std::uint32_t>::max() - endings[ending];
      endings[ending] += std::min(more.endings[ending], room);
    }
    if (more.next) next = more.next;
  }

  bool operator==(const Experience&) const = default;
};

using BoardExperience = std::array<Experience, kCells>;

/// A learner's experience. Q-values apart, it holds facts and no opinions, so that a changed
/// setting applies to past games too.
using Memory = BoardMap<BoardExperience>;

}  // namespace ply::learn
