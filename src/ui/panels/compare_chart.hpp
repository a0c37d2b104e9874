#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/searches/comparison.hpp"
#include "ui/figure/surface.hpp"

namespace ply::ui {

/// What several players spent on one position.
struct CompareChart {
  Position position;
  std::vector<analysis::Entrant> entrants;
  bool running = false;
  ScoreStyle score_style = ScoreStyle::Points;
};

/// A row of bars for each entrant, named "compare.row/N". Returns the one that was clicked.
std::optional<std::size_t> draw_compare_chart(Rect rect, const CompareChart& chart,
                                              std::size_t chosen);

Figure compare_figure(CompareChart chart);

}  // namespace ply::ui
