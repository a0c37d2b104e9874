#pragma once

#include "games/chess/board.hpp"
#include "ui/board/grid.hpp"

namespace ply::chess {

/// Where a square appears with `bottom` nearest the viewer.
constexpr ui::Cell cell_of(Square square, Side bottom = kWhite) {
  if (bottom == kWhite) return {file_of(square), 7 - rank_of(square)};
  return {7 - file_of(square), rank_of(square)};
}

constexpr Square square_in(ui::Cell cell, Side bottom) {
  if (bottom == kWhite) return square_at(cell.column, 7 - cell.row);
  return square_at(7 - cell.column, cell.row);
}

/// Puts spots on screen while the board turns. A spot is a place in cells from a8 as White sees it.
class RotatedGrid {
 public:
  /// `turn` runs from 0, with White at the bottom, to 1, with Black there.
  RotatedGrid(const ui::Grid& grid, float turn);

  static constexpr engine::Vec2 spot_of(Square square) {
    return ui::Grid::in_cells(cell_of(square));
  }

  engine::Vec2 point(engine::Vec2 spot) const;
  /// The spot under a point on screen.
  engine::Vec2 spot_at(engine::Vec2 point) const;
  /// The size of a square at rest.
  engine::Vec2 cell_size() const { return grid_.cell_size(); }
  /// Below 1 in mid-turn, when the board shrinks to keep its corners inside the frame.
  float zoom() const { return engine::length(x_axis_); }

 private:
  ui::Grid grid_;
  engine::Vec2 x_axis_;
};

}  // namespace ply::chess
