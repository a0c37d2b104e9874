#include "games/chess/view/art.hpp"

#include <array>
#include <string>

#include "games/chess/view/material.hpp"

namespace ply::chess {
namespace {

using engine::Canvas;
using engine::Rect;
using engine::Vec2;

/// A cell's shade is the same from both ends of the board.
constexpr engine::Colour shade_of(ui::Cell cell) {
  return (cell.column + cell.row) % 2 == 0 ? kLightSquare : kDarkSquare;
}

}  // namespace

std::string art_of(Piece piece) {
  const std::string set = piece.side == kWhite ? "art/chess/white_" : "art/chess/black_";
  return set + std::string(kPieceNames[piece.type]) + ".svg";
}

void draw_piece(Canvas canvas, Piece piece, Rect square, float zoom) {
  canvas.image(art_of(piece), square, {.zoom = zoom});
}

void draw_squares(Canvas canvas, const ui::Grid& grid) {
  for (int index = 0; index < kSquareCount; ++index) {
    const ui::Cell cell{index % 8, index / 8};
    canvas.fill(grid.rect(cell), shade_of(cell));
  }
}

void draw_turning_squares(Canvas canvas, const RotatedGrid& table) {
  const auto fill = [&](Vec2 centre, float reach, engine::Colour colour) {
    canvas.polygon(std::array{table.point(centre + Vec2{-reach, -reach}),
                              table.point(centre + Vec2{reach, -reach}),
                              table.point(centre + Vec2{reach, reach}),
                              table.point(centre + Vec2{-reach, reach})},
                   colour);
  };
  // Light squares on one dark sheet leave no seams.
  fill({3.5f, 3.5f}, 4, kDarkSquare);
  for (int index = 0; index < kSquareCount; ++index) {
    const ui::Cell cell{index % 8, index / 8};
    if (shade_of(cell) == kLightSquare) fill(ui::Grid::in_cells(cell), 0.5f, kLightSquare);
  }
}

void draw_coordinates(Canvas canvas, const ui::Grid& grid, float margin, Side bottom) {
  const engine::TextStyle style{.size = std::max(10.0f, margin * 0.55f),
                                .face = engine::Face::SemiBold,
                                .colour = engine::palette::kDimText,
                                .align = engine::Align::Centre};
  for (int line = 0; line < 8; ++line) {
    const Vec2 centre = grid.centre(cell_of(square_at(line, line), bottom));
    canvas.text(std::string{file_letter(line)}, {centre.x, grid.bounds.bottom() + margin * 0.48f},
                style);
    canvas.text(std::string{rank_digit(line)}, {grid.bounds.x - margin / 2, centre.y}, style);
  }
}

void draw_spoils(Canvas canvas, const Board& board, Side side, Rect strip) {
  const std::vector<Piece> taken = lost_pieces(board, opponent(side));
  const int lead = material_lead(board, side);
  const engine::TextStyle style{
      .size = strip.h * 0.62f, .face = engine::Face::SemiBold, .colour = engine::palette::kDimText};
  const std::string label = lead > 0 ? "+" + std::to_string(lead) : "";
  const float label_width = lead > 0 ? canvas.text_width(label, style) + strip.h * 0.25f : 0;

  // Like pieces overlap, and all of them close up when the strip is short.
  std::vector<float> offsets(taken.size());
  for (std::size_t i = 1; i < taken.size(); ++i) {
    offsets[i] = offsets[i - 1] + strip.h * (taken[i] == taken[i - 1] ? 0.34f : 0.72f);
  }
  if (!taken.empty()) {
    const float room = std::max(0.0f, strip.w - label_width - strip.h * 1.1f);
    const float squeeze = offsets.back() > room ? room / offsets.back() : 1;
    // A tray, because black pieces would vanish on a dark panel.
    const Rect tray = strip.cut_left(offsets.back() * squeeze + strip.h * 1.1f, strip.h * 0.25f);
    canvas.fill(tray, engine::mix(kDarkSquare, kLightSquare, side == kWhite ? 0.6f : 0),
                tray.h * 0.25f);
    for (std::size_t i = 0; i < taken.size(); ++i) {
      draw_piece(canvas, taken[i],
                 {tray.x + tray.h * 0.05f + offsets[i] * squeeze, tray.y, tray.h, tray.h});
    }
  }
  if (lead > 0) canvas.text(label, strip.at(0, 0.5f), style);
}

}  // namespace ply::chess
