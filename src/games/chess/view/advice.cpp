#include "games/chess/view/advice.hpp"

#include "games/chess/view/art.hpp"
#include "ui/board/ghosts.hpp"

namespace ply::chess {
namespace {

/// `thickness` is in squares.
void draw_between(engine::Canvas canvas, const ui::Grid& grid, Side bottom, Move move,
                  float thickness, engine::Colour colour) {
  const engine::Vec2 from = grid.centre(cell_of(from_of(move), bottom));
  const engine::Vec2 to = grid.centre(cell_of(to_of(move), bottom));
  const engine::Vec2 clear_of_piece = (to - from) * (grid.pitch() * 0.3f / length(to - from));
  ui::draw_arrow(canvas, from + clear_of_piece, to, grid.pitch() * thickness, colour);
}

}  // namespace

void draw_move_arrow(engine::Canvas canvas, const ui::Grid& grid, Side bottom,
                     const ui::MoveLabel& label) {
  const bool favourite = label.role == ui::MoveLabel::Role::Favourite;
  // Darker than the palette's, to stand out on light squares.
  engine::Colour colour = engine::Colour::hex(favourite ? 0x0fa878 : 0x27358f);
  if (label.tone == ui::MoveLabel::Tone::Bad) colour = engine::Colour::hex(0xe5483f);
  draw_between(canvas, grid, bottom, label.move, favourite ? 0.19f : 0.13f,
               colour.faded(favourite ? 0.88f : 0.62f));
}

void draw_ghost_moves(engine::Canvas canvas, const ui::Grid& grid, Side bottom, Board board,
                      std::span<const Move> line) {
  constexpr std::size_t kLongest = 4;
  namespace palette = engine::palette;
  const Bitboard occupied = board.occupied();
  PerSquare<int> visits{};
  for (std::size_t step = 0; step < std::min(line.size(), kLongest); ++step) {
    const bool white = board.side_to_move() == kWhite;
    const Square to = to_of(line[step]);
    const engine::Rect square = grid.rect(cell_of(to, bottom));
    board.play(line[step]);
    // The first move has an arrow of its own.
    if (step > 0) {
      draw_between(canvas, grid, bottom, line[step], 0.05f, palette::kBackground.faded(0.45f));
    }
    if (step > 0 && visits[to] == 0 && !contains(occupied, to)) {
      draw_piece(canvas.faded(0.38f), board.piece_at(to).value(), square);
    }
    const engine::Vec2 badge = square.at(0.17f + 0.22f * static_cast<float>(visits[to]++), 0.17f);
    const float radius = std::max(8.0f, square.w * 0.135f);
    const engine::Colour ink = white ? palette::kBackground : palette::kWhite;
    canvas.circle(badge, radius + 1, ink.faded(0.6f));
    ui::draw_step_number(canvas, step, badge, radius,
                         white ? palette::kWhite : palette::kBackground, ink);
  }
}

void draw_evaluation_bar(engine::Canvas canvas, const ui::Grid& grid, float margin, Side bottom,
                         float advantage) {
  namespace palette = engine::palette;
  engine::Rect bar{grid.bounds.right() + margin * 0.24f, grid.bounds.y, margin * 0.52f,
                   grid.bounds.h};
  const engine::Rect middle = engine::Rect::around(bar.centre(), {margin * 0.8f, 2});
  const float share = bar.h * (1 + advantage) / 2;
  canvas.fill(bar, palette::kBlack, 3);
  canvas.outline(bar, palette::kLine, 3);
  canvas.fill(bottom == kWhite ? bar.cut_bottom(share) : bar.cut_top(share), palette::kText, 3);
  canvas.fill(middle, palette::kAccent);
}

}  // namespace ply::chess
