#pragma once

#include <string_view>

#include "training/curve.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// The four shares of a learner's exams over its games, which are on a logarithmic scale, below a
/// key that gives the last figures or those under the pointer. `pinned` may be empty.
void curve_plot(std::string_view name, Rect rect, const learn::Curve& curve,
                const learn::Curve& pinned);

}  // namespace ply::ui
