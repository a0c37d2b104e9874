#pragma once

#include <string>
#include <string_view>

#include "training/curve.hpp"
#include "ui/figure/surface.hpp"

namespace ply::ui {

/// The four shares of a learner's exams over its games, which are on a logarithmic scale, below a
/// key that gives the last figures or those under the pointer. `pinned` may be empty.
void curve_plot(std::string_view name, Rect rect, const learn::Curve& curve,
                const learn::Curve& pinned);

/// The same chart for a slide. `pinned_name` says what the dashed run is.
Figure curve_figure(const learn::Curve& curve, const learn::Curve& pinned,
                    const std::string& pinned_name, const std::string& examiner);

}  // namespace ply::ui
