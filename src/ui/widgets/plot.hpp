#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

struct Stat {
  std::string name;
  std::string_view caption;
  std::string value;
  std::string_view help{};
  Colour colour = palette::kText;
};

/// A card for each figure, side by side.
void stat_tiles(Rect row, const std::vector<Stat>& stats);

struct PlotPoint {
  double value = 0;
  std::string tick;      ///< Below it, where there is room.
  std::string read_out;  ///< Under the pointer.
};

/// Its scale includes zero, and its last point is highlighted.
struct Plot {
  std::span<const PlotPoint> points;
  bool logarithmic = false;  ///< Bars, for values from 1 up, in place of a line.
  std::string_view when_empty{};
};

void draw_plot(std::string_view name, Rect rect, const Plot& plot);

}  // namespace ply::ui
