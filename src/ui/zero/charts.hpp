#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "training/zero/run.hpp"
#include "ui/figure/surface.hpp"

namespace ply::ui {

enum class ZeroChart : std::uint8_t { Level, Accuracy, Loss };
inline constexpr std::array kZeroCharts{ZeroChart::Level, ZeroChart::Accuracy, ZeroChart::Loss};

/// One of a run's curves over its games, with a title and its latest figures. An earlier run is
/// dashed. `heading_room` is left free at the right of the title.
void paint_zero_chart(Surface& surface, Rect rect, ZeroChart chart, const zero::Run& run,
                      const std::optional<zero::Run>& earlier, float heading_room = 0);
/// What the chart measures, for a tooltip.
std::string_view help_on(ZeroChart chart);

/// All three side by side, for a slide.
Figure zero_figure(const zero::Run& run, const std::optional<zero::Run>& earlier);

}  // namespace ply::ui
