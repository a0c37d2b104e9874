#pragma once

#include <span>

#include "engine/canvas.hpp"
#include "games/chess/view/squares.hpp"
#include "ui/board/move_labels.hpp"

// What the board shows of an analysis.
namespace ply::chess {

/// Boldest for the favourite.
void draw_move_arrow(engine::Canvas canvas, const ui::Grid& grid, Side bottom,
                     const ui::MoveLabel& label);

/// The first moves of a legal line, as faint pieces with their numbers.
void draw_ghost_moves(engine::Canvas canvas, const ui::Grid& grid, Side bottom, Board board,
                      std::span<const Move> line);

/// In the margin to the right of the squares. White's share grows with `advantage`, from -1 to 1.
void draw_evaluation_bar(engine::Canvas canvas, const ui::Grid& grid, float margin, Side bottom,
                         float advantage);

}  // namespace ply::chess
