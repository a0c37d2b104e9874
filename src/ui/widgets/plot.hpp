#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace ply::ui {

struct Stat {
  std::string_view caption;
  std::string value;
  std::string_view help{};
  Colour colour = palette::kText;
};

/// One figure on a card.
void stat_tile(std::string_view name, Rect rect, const Stat& stat);

struct PlotPoint {
  double value = 0;
  std::string tick;      ///< Below it, where there is room.
  std::string read_out;  ///< Under the pointer.
};

struct Plot {
  std::span<const PlotPoint> points;
  bool logarithmic = false;  ///< For values from 1 up.
  std::string_view when_empty{};
};

/// Both kinds of plot include zero in their scale, and highlight the last point.
void bar_plot(std::string_view name, Rect rect, const Plot& plot);
void line_plot(std::string_view name, Rect rect, const Plot& plot);

}  // namespace ply::ui
