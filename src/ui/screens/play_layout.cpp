#include "ui/screens/play_layout.hpp"

#include "engine/tween.hpp"

namespace ply::ui {

PlayLayout::PlayLayout(engine::Rect window, float board_aspect, float overlay_shown,
                       float seat_extra) {
  // Measures run from those of the smallest window to those of a roomy one.
  const auto across = [t = engine::progress(window.w, 1024, 256)](float tight, float roomy) {
    return std::round(engine::mix(tight, roomy, t));
  };
  const auto down = [t = engine::progress(window.h, 600, 200)](float tight, float roomy) {
    return std::round(engine::mix(tight, roomy, t));
  };
  const float gap = down(8, 12);
  const float overlay_width = across(336, 372);
  const float covered = std::round((overlay_width + 12) * overlay_shown);
  overlay = {window.right() - covered, 12, overlay_width, window.h - 24};

  engine::Rect rest = window;
  rest.cut_right(covered);
  rest = rest.inset(across(14, 20), 0);
  header = rest.cut_top(down(56, 68));
  rest.cut_bottom(12);

  float rail_width = across(192, 220);
  const float rail_gap = across(14, 18);
  const float status_height = down(48, 56);
  const float controls_height = down(34, 38);
  const float board_room = rest.h - status_height - controls_height - 2 * gap;
  const float stage_width = std::min(rest.w - rail_width - rail_gap, board_room * board_aspect);
  rail_width = std::floor(std::min(rest.w - rail_gap - stage_width, rail_width + 48));
  rest = rest.inset(std::floor((rest.w - rail_width - rail_gap - stage_width) / 2), 0);
  // In a tall window the board is limited by its width, and everything keeps close to it.
  const float spare = board_room - stage_width / board_aspect;
  if (spare > 48) rest.cut_bottom(std::floor(spare));

  engine::Rect rail = rest.cut_left(rail_width, rail_gap);
  controls = rest.cut_bottom(controls_height, gap);
  status = rest.cut_bottom(status_height, gap);
  board = rest;

  const float seat_height = down(62, 68) + seat_extra;
  far_seat = rail.cut_top(seat_height, gap);
  near_seat = rail.cut_bottom(seat_height, gap);
  graph = rail.cut_bottom(down(60, 96), gap);
  moves = rail;
}

}  // namespace ply::ui
