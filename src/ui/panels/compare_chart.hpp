#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "analysis/searches/comparison.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

struct CompareChart {
  const Position* position;
  std::span<const analysis::Entrant> entrants;
  std::size_t chosen = 0;
  bool running = false;
};

/// A row of bars for each entrant, named "compare.row/N". Returns the one that was clicked.
std::optional<std::size_t> draw_compare_chart(Rect rect, const CompareChart& chart);

}  // namespace ply::ui
