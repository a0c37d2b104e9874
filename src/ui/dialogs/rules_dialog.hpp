#pragma once

#include "play/game_module.hpp"
#include "ui/board/board_view.hpp"
#include "ui/controls.hpp"

namespace ply::ui {

/// A game's rules for a newcomer, with its own pieces.
struct RulesDialog {
  /// Returns whether it stays open.
  bool draw(Rect window, float shown, CommandButtons& buttons) const;

  const GameModule* game;
  const BoardView* board;
};

}  // namespace ply::ui
