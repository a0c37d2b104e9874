#include "games/chess/view/label_layout.hpp"

#include <limits>

#include "games/chess/view/squares.hpp"

namespace ply::chess {

using engine::Rect;
using engine::Vec2;

LabelLayout::LabelLayout(const ui::Grid& grid, Side bottom, const Board& board)
    : grid_(grid), bottom_(bottom) {
  for (const Square square : Squares(board.occupied())) {
    pieces_.push_back(grid.rect(cell_of(square, bottom)).inset(grid.pitch() * 0.16f));
  }
}

Rect LabelLayout::place(Move move, std::string_view text, bool arrow) {
  const float unit = grid_.pitch();
  const float height = std::max(18.0f, unit * 0.31f);
  const auto letters = std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
  const float width = height * std::max(2.0f, 0.7f + 0.33f * static_cast<float>(letters));
  const Vec2 from = grid_.centre(cell_of(from_of(move), bottom_));
  const Vec2 to = grid_.centre(cell_of(to_of(move), bottom_));
  // Past the arrow's head, which should show.
  const Vec2 wanted = to + Vec2{0, unit * (arrow && from.y > to.y ? -0.2f : 0.32f)};

  Rect best;
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](Vec2 centre, float penalty) {
    const Rect room = grid_.bounds.inset(width / 2 - unit * 0.2f, height / 2 - unit * 0.2f);
    const Rect area = Rect::around(
        {std::clamp(centre.x, room.x, room.right()), std::clamp(centre.y, room.y, room.bottom())},
        {width, height});
    if (penalty >= least) return;
    if (const float cost = penalty + cost_of(area); cost < least) {
      least = cost;
      best = area;
    }
  };
  consider(wanted, 0);
  for (int row = -6; row <= 6; ++row) {
    for (int column = -4; column <= 4; ++column) {
      const Vec2 step{static_cast<float>(column) / 4, static_cast<float>(row) / 6};
      const Vec2 centre = to + step * unit;
      consider(centre, length(centre - wanted) / unit + 2 * std::abs(step.x));
    }
  }
  for (int tenth = 3; arrow && tenth < 8; ++tenth) {
    const float along = static_cast<float>(tenth) / 10;
    consider(engine::mix(from, to, along), 0.5f + std::abs(along - 0.55f));
  }
  taken_.push_back(best);
  return best;
}

float LabelLayout::cost_of(Rect area) const {
  float cost = 0;
  for (const Rect piece : pieces_) cost += 60 * area.overlap(piece) / (area.w * area.h);
  for (const Rect other : taken_) cost += area.overlap(other) > 0 ? 100.0f : 0.0f;
  return cost;
}

}  // namespace ply::chess
