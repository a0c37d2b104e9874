#pragma once

#include <optional>
#include <string>

#include "ui/board/grid.hpp"

// What lies under and around the discs.
namespace ply::othello {

/// The cloth with its lines.
void draw_cloth(engine::Canvas canvas, const ui::Grid& squares);
/// The letters above the squares and the numbers to their left, in a margin of that width.
void draw_coordinates(engine::Canvas canvas, const ui::Grid& squares, float margin);

struct Tally {
  PerSide<int> discs;
  /// Black's part of the bar, from 0 to 1.
  float share = 0.5f;
  /// Takes the place of the bar, as far as it is `news_shown`.
  std::string news;
  float news_shown = 0;
};

/// Each side's disc and count at one end of a strip, and a bar between them.
void draw_tally(engine::Canvas canvas, engine::Rect strip, const Tally& tally);

}  // namespace ply::othello
