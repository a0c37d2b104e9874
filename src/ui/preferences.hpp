#pragma once

namespace ply::ui {

struct Preferences {
  bool sound = true;
  bool reduced_motion = false;
  bool overlay = true;
};

}  // namespace ply::ui
