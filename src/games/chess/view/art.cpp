#include "games/chess/view/art.hpp"

#include <array>

#include "games/chess/view/material.hpp"
#include "ui/board/arrows.hpp"

namespace ply::chess {
namespace {

using engine::Canvas;
using engine::Rect;
using engine::Vec2;
namespace palette = engine::palette;

/// A cell's shade is the same from both ends of the board.
constexpr bool is_light_cell(ui::Cell cell) { return (cell.column + cell.row) % 2 == 0; }

/// `thickness` is in squares.
ui::Arrow arrow_for(const ui::Grid& grid, Side bottom, Bitboard occupied, Move move,
                    float thickness) {
  return {grid.rect(cell_of(from_of(move), bottom)), grid.rect(cell_of(to_of(move), bottom)),
          thickness, contains(occupied, to_of(move))};
}

}  // namespace

std::string art_of(Piece piece) {
  const std::string set = piece.side == kWhite ? "art/chess/white_" : "art/chess/black_";
  return set + std::string(kPieceNames[piece.type]) + ".svg";
}

void draw_piece(Canvas canvas, Piece piece, Rect square, float zoom) {
  canvas.image(art_of(piece), square, {.zoom = zoom});
}

void draw_squares(Canvas canvas, const ui::Grid& grid, const ui::BoardTheme& theme) {
  for (int index = 0; index < kSquareCount; ++index) {
    const ui::Cell cell{index % 8, index / 8};
    canvas.fill(grid.rect(cell), is_light_cell(cell) ? theme.light : theme.dark);
  }
}

void draw_turning_squares(Canvas canvas, const RotatedGrid& table, const ui::BoardTheme& theme) {
  const auto fill = [&](Vec2 centre, float reach, engine::Colour colour) {
    canvas.polygon(std::array{table.point(centre + Vec2{-reach, -reach}),
                              table.point(centre + Vec2{reach, -reach}),
                              table.point(centre + Vec2{reach, reach}),
                              table.point(centre + Vec2{-reach, reach})},
                   colour);
  };
  // Light squares on one dark sheet leave no seams.
  fill({3.5f, 3.5f}, 4, theme.dark);
  for (int index = 0; index < kSquareCount; ++index) {
    const ui::Cell cell{index % 8, index / 8};
    if (is_light_cell(cell)) fill(ui::Grid::in_cells(cell), 0.5f, theme.light);
  }
}

void draw_coordinates(Canvas canvas, const ui::Grid& grid, float margin, Side bottom) {
  const engine::TextStyle style{.size = std::max(10.0f, margin * 0.55f),
                                .face = engine::Face::SemiBold,
                                .colour = palette::kDimText,
                                .align = engine::Align::Centre};
  for (int line = 0; line < 8; ++line) {
    const Vec2 centre = grid.centre(cell_of(square_at(line, line), bottom));
    canvas.text(std::string{file_letter(line)}, {centre.x, grid.bounds.bottom() + margin * 0.48f},
                style);
    canvas.text(std::string{rank_digit(line)}, {grid.bounds.x - margin / 2, centre.y}, style);
  }
}

void draw_captured_pieces(Canvas canvas, const Board& board, Side side, Rect strip) {
  const std::vector<Piece> taken = lost_pieces(board, opponent(side));
  const int lead = material_lead(board, side);
  const engine::TextStyle style{
      .size = strip.h * 0.62f, .face = engine::Face::SemiBold, .colour = palette::kDimText};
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

void draw_move_arrow(Canvas canvas, const ui::Grid& grid, Side bottom, const Board& board,
                     const ui::MoveLabel& label) {
  const bool favourite = label.role == ui::MoveLabel::Role::Favourite;
  // Darker than the palette's, to stand out on light squares.
  engine::Colour colour = engine::Colour::hex(favourite ? 0x0fa878 : 0x27358f);
  if (label.tone == ui::MoveLabel::Tone::Bad) colour = engine::Colour::hex(0xe5483f);
  arrow_for(grid, bottom, board.occupied(), label.move, favourite ? 0.19f : 0.13f)
      .draw(canvas, colour.faded(favourite ? 0.88f : 0.62f));
}

std::vector<Rect> step_number_areas(const ui::Grid& grid, Side bottom, std::span<const Move> line) {
  constexpr std::size_t kLongest = 4;
  const float size = std::max(16.0f, grid.pitch() * 0.27f);
  PerSquare<int> visits{};
  std::vector<Rect> areas;
  for (const Move move : line.first(std::min(line.size(), kLongest))) {
    const Vec2 corner = grid.rect(cell_of(to_of(move), bottom)).at(0.12f, 0.12f);
    const auto before = static_cast<float>(visits[to_of(move)]++);
    areas.push_back(Rect::around(corner + Vec2{0, before * size}, {size, size}));
  }
  return areas;
}

void draw_ghost_moves(Canvas canvas, const ui::Grid& grid, Side bottom, Board board,
                      std::span<const Move> line) {
  const Bitboard occupied = board.occupied();
  const std::vector<Rect> numbers = step_number_areas(grid, bottom, line);
  const Side first = board.side_to_move();
  Bitboard drawn = occupied;
  for (std::size_t step = 0; step < numbers.size(); ++step) {
    const Square to = to_of(line[step]);
    const Rect square = grid.rect(cell_of(to, bottom));
    board.play(line[step]);
    // The first move has an arrow of its own.
    if (step > 0) {
      arrow_for(grid, bottom, occupied, line[step], 0.05f)
          .draw(canvas, palette::kBackground.faded(0.45f));
    }
    if (step > 0 && !contains(drawn, to)) {
      draw_piece(canvas.faded(0.38f), board.piece_at(to).value(), square);
    }
    drawn |= bit(to);
  }
  for (std::size_t step = 0; step < numbers.size(); ++step) {
    const bool white = (first == kWhite) == (step % 2 == 0);
    const Vec2 badge = numbers[step].centre();
    const float radius = numbers[step].w / 2;
    const engine::Colour ink = white ? palette::kBackground : palette::kWhite;
    canvas.circle(badge, radius + 1, ink.faded(0.6f));
    ui::draw_step_number(canvas, step, badge, radius,
                         white ? palette::kWhite : palette::kBackground, ink);
  }
}

void draw_heat(Canvas canvas, const ui::Grid& grid, Side bottom, const ui::HeatMap& heat) {
  canvas = canvas.faded(heat.shown());
  // The squares pale, so that a tint looks alike on both colours.
  canvas.fill(grid.bounds, kLightSquare.faded(0.62f));
  const engine::TextStyle style{std::round(grid.pitch() * 0.21f), engine::Face::Bold,
                                palette::kBackground, engine::Align::Centre};
  for (const ui::HeatMap::Spot& spot : heat.spots()) {
    const Rect square = grid.rect(cell_of(relative_square(kBlack, spot.cell), bottom));
    canvas.fill(square.inset(1), spot.colour.faded(0.15f + 0.8f * spot.strength));
    canvas.text(spot.text, square.at(0.5f, 0.97f - kHeatFoot / 2), style);
  }
}

void draw_evaluation_bar(Canvas canvas, const ui::Grid& grid, float margin, Side bottom,
                         float advantage) {
  Rect bar{grid.bounds.right() + margin * 0.24f, grid.bounds.y, margin * 0.52f, grid.bounds.h};
  const Rect middle = Rect::around(bar.centre(), {margin * 0.8f, 2});
  const float share = bar.h * (1 + advantage) / 2;
  canvas.fill(bar, palette::kBlack, 3);
  canvas.outline(bar, palette::kLine, 3);
  canvas.fill(bottom == kWhite ? bar.cut_bottom(share) : bar.cut_top(share), palette::kText, 3);
  canvas.fill(middle, palette::kAccent);
}

}  // namespace ply::chess
