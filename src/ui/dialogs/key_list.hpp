#pragma once

#include <string_view>

#include "ui/controls.hpp"
#include "ui/preferences.hpp"

namespace ply::ui {

/// The dialog behind F1: every key, and the switches for sound and motion.
struct KeyList {
  /// Returns whether it stays open.
  bool draw(Rect window, float shown, const Preferences& preferences,
            CommandButtons& buttons) const;

  std::string_view instructions;  ///< How to work the screen beneath it.
};

}  // namespace ply::ui
