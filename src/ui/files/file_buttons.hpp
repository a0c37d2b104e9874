#pragma once

#include "ui/controls.hpp"

namespace ply::ui {

/// Open, Save and a menu of the rest, cut from the right of `row`.
void draw_file_buttons(Rect& row, bool labelled, CommandButtons& buttons);

}  // namespace ply::ui
