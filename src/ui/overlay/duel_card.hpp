#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "match/study/background.hpp"
#include "match/study/comparison.hpp"
#include "ui/overlay/tab.hpp"

namespace ply::ui {

/// A series between two of a comparison's entrants, with its score as it goes.
class DuelCard {
 public:
  static constexpr float kHeight = 132;

  void draw(Rect rect, const Cabinet& cabinet, std::span<const study::Entrant> entrants,
            TabServices& services);
  /// Keeps the games that were finished.
  void stop() { series_.cancel(); }
  void clear();

 private:
  void draw_choices(Rect row, const Cabinet& cabinet, std::span<const study::Entrant> entrants);
  void start(const Cabinet& cabinet, std::span<const study::Entrant> entrants);
  void draw_score(Rect rect) const;

  std::array<std::size_t, 2> chosen_{0, 1};
  std::size_t length_ = 1;
  std::vector<study::Entrant> players_;  // as they were when it began
  int games_ = 0;
  std::vector<Tally> tallies_;  // after each game
  study::Background<std::vector<Tally>> series_;
};

}  // namespace ply::ui
