#pragma once

#include "core/notices.hpp"
#include "engine/tween.hpp"
#include "ui/controls.hpp"
#include "ui/screens/demo.hpp"
#include "ui/screens/move_history.hpp"
#include "ui/screens/play_layout.hpp"
#include "ui/screens/seat_card.hpp"
#include "ui/session_view.hpp"

namespace ply::ui {

/// A game with everything around its board: seats, moves, graph, status and controls.
class PlayScreen {
 public:
  /// `demo` is null outside the demo.
  void draw(SessionView& view, Demo* demo, const PlayLayout& layout, CommandButtons& buttons,
            Notices& notices);

 private:
  void draw_rail(SessionView& view, Demo* demo, const PlayLayout& layout, CommandButtons& buttons,
                 Notices& notices);
  void draw_status(const SessionView& view, Rect bar, CommandButtons& buttons);

  PerSide<SeatCard> seats_;
  MoveHistory moves_;
  engine::Tween banner_{0, 0.35f};
};

/// Carries out a command that concerns one game, and ignores any other.
void obey(SessionView& view, Command command);

}  // namespace ply::ui
