#pragma once

#include "engine/tween.hpp"
#include "ui/controls.hpp"
#include "ui/demo.hpp"
#include "ui/move_history.hpp"
#include "ui/play_layout.hpp"
#include "ui/seat_card.hpp"
#include "ui/station.hpp"
#include "ui/toast.hpp"

namespace ply::ui {

/// A station with everything around its board: seats, moves, graph, status and controls.
class PlayScreen {
 public:
  /// `demo` is null outside the demo.
  void draw(Station& station, Demo* demo, const PlayLayout& layout, CommandButtons& buttons,
            Toast& toast);

 private:
  void draw_rail(Station& station, Demo* demo, const PlayLayout& layout, CommandButtons& buttons,
                 Toast& toast);
  void draw_status(const Station& station, Rect bar, CommandButtons& buttons);

  PerSide<SeatCard> seats_;
  MoveHistory moves_;
  engine::Tween banner_{0, 0.35f};
};

/// Carries out a command that concerns one game, and ignores any other.
void obey(Station& station, Command command);

}  // namespace ply::ui
