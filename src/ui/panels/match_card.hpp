#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "analysis/searches/comparison.hpp"
#include "core/latest_job.hpp"
#include "ui/panels/tab.hpp"

namespace ply::ui {

/// A series between two of a comparison's entrants, with its score as it goes.
class MatchCard {
 public:
  static constexpr float kHeight = 132;

  void draw(Rect rect, const GameSession& session, std::span<const analysis::Entrant> entrants,
            TabServices& services);
  /// Keeps the games that were finished.
  void stop() { series_.cancel(); }
  void clear();

 private:
  void draw_choices(Rect row, const GameSession& session,
                    std::span<const analysis::Entrant> entrants);
  void start(const GameSession& session, std::span<const analysis::Entrant> entrants);
  void draw_score(Rect rect) const;

  std::array<std::size_t, 2> chosen_{0, 1};
  std::size_t length_ = 1;
  std::vector<analysis::Entrant> players_;  // as they were when it began
  int games_ = 0;
  std::vector<Tally> tallies_;  // after each game
  LatestJob<std::vector<Tally>> series_;
};

}  // namespace ply::ui
