#pragma once

#include "engine/window.hpp"
#include "ui/controls.hpp"
#include "ui/preferences.hpp"

namespace ply::ui {

/// Every preference. A change applies at once.
struct SettingsDialog {
  /// Returns whether it stays open.
  static bool draw(const engine::Window& window, float shown, Preferences& preferences,
                   CommandButtons& buttons);
};

}  // namespace ply::ui
