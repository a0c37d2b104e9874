#pragma once

#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// Confetti that is thrown up from the lower corners of `stage` and drifts down over it, as it
/// looks `age` seconds after a win. There is none with reduced motion.
void draw_confetti(Rect stage, float age);

}  // namespace ply::ui
