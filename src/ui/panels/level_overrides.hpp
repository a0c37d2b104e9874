#pragma once

#include "ai/player_spec.hpp"

namespace ply::ui {

/// For after an edit: a level forgets each override that its own player would refuse, such as a
/// second thread. Any other player stays as it is.
inline void drop_unfit_overrides(PlayerSpec& player) {
  if (!player.is_preset()) return;
  for (const Setting& setting : player.type->settings) {
    if (!player.settings.is_given(setting.key)) continue;
    PlayerSpec alone(*player.type);
    alone.settings.set("n", player.settings.value("n"));
    alone.settings.set(setting.key, player.settings.value(setting.key));
    try {
      alone.resolved();
    } catch (const InputError&) {
      player.settings.reset(setting.key);
    }
  }
}

}  // namespace ply::ui
