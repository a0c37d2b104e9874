#pragma once

#include <optional>

#include "engine/geometry.hpp"
#include "ui/widgets/theme.hpp"

namespace ply::ui {

/// A place in a grid as it appears on screen, counted from the top left.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

/// Equal cells that tile a rectangle. Drawing and clicking share it, so they cannot disagree.
struct Grid {
  Rect bounds;
  int columns = 1;
  int rows = 1;

  constexpr Vec2 cell_size() const {
    return {bounds.w / static_cast<float>(columns), bounds.h / static_cast<float>(rows)};
  }
  /// The width of a cell: the unit in which a view measures its art.
  constexpr float pitch() const { return cell_size().x; }

  /// The point at a distance in cells from the centre of the top-left cell.
  constexpr Vec2 point(Vec2 cells) const {
    const Vec2 size = cell_size();
    return bounds.min() + Vec2{(cells.x + 0.5f) * size.x, (cells.y + 0.5f) * size.y};
  }
  constexpr Vec2 centre(Cell cell) const { return point(in_cells(cell)); }
  constexpr Rect rect(Cell cell) const { return Rect::around(centre(cell), cell_size()); }

  constexpr Cell nearest(Cell cell) const {
    return {std::clamp(cell.column, 0, columns - 1), std::clamp(cell.row, 0, rows - 1)};
  }
  constexpr std::optional<Cell> cell_at(Vec2 where) const {
    if (!bounds.contains(where)) return std::nullopt;
    const Vec2 size = cell_size();
    return nearest({static_cast<int>((where.x - bounds.x) / size.x),
                    static_cast<int>((where.y - bounds.y) / size.y)});
  }

  static constexpr Vec2 in_cells(Cell cell) {
    return {static_cast<float>(cell.column), static_cast<float>(cell.row)};
  }
};

}  // namespace ply::ui
