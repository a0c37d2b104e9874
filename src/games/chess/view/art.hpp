#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/canvas.hpp"
#include "games/chess/board.hpp"
#include "games/chess/view/squares.hpp"
#include "ui/board/board_preferences.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/board/move_labels.hpp"

namespace ply::chess {

/// For what is not the board itself, and so keeps to the arcade's colours.
inline constexpr engine::Colour kLightSquare = ui::kBoardThemes.front().light;
inline constexpr engine::Colour kDarkSquare = ui::kBoardThemes.front().dark;

std::string art_of(Piece piece);
void draw_piece(engine::Canvas canvas, Piece piece, engine::Rect square, float zoom = 1);

void draw_squares(engine::Canvas canvas, const ui::Grid& grid, const ui::BoardTheme& theme);
void draw_turning_squares(engine::Canvas canvas, const RotatedGrid& table,
                          const ui::BoardTheme& theme);

/// Files below the grid and ranks to its left, in the middle of a margin.
void draw_coordinates(engine::Canvas canvas, const ui::Grid& grid, float margin, Side bottom);

/// The pieces that `side` has taken, and its lead in material if it has one.
void draw_captured_pieces(engine::Canvas canvas, const Board& board, Side side, engine::Rect strip);

// What the board shows of an analysis.

/// Boldest for the favourite.
void draw_move_arrow(engine::Canvas canvas, const ui::Grid& grid, Side bottom, const Board& board,
                     const ui::MoveLabel& label);

/// Where draw_ghost_moves() puts its numbers.
std::vector<engine::Rect> step_number_areas(const ui::Grid& grid, Side bottom,
                                            std::span<const Move> line);

/// The first moves of a legal line, as faint pieces with their numbers.
void draw_ghost_moves(engine::Canvas canvas, const ui::Grid& grid, Side bottom, Board board,
                      std::span<const Move> line);

/// The share of a square, at its foot, that the heat map's number takes.
inline constexpr float kHeatFoot = 0.22f;
void draw_heat(engine::Canvas canvas, const ui::Grid& grid, Side bottom, const ui::HeatMap& heat);

/// In the margin to the right of the squares. White's share grows with `advantage`, from -1 to 1.
void draw_evaluation_bar(engine::Canvas canvas, const ui::Grid& grid, float margin, Side bottom,
                         float advantage);

}  // namespace ply::chess
