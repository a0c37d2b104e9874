#pragma once

#include <string_view>
#include <vector>

#include "games/chess/board.hpp"
#include "ui/board/grid.hpp"

namespace ply::chess {

/// Finds each move's label a place near the end of its arrow, clear of the pieces and of all that
/// was placed before.
class LabelLayout {
 public:
  LabelLayout(const ui::Grid& grid, Side bottom, const Board& board);

  void keep_clear(engine::Rect area) { taken_.push_back(area); }
  /// Without an `arrow`, only its place says which move a label is for.
  engine::Rect place(Move move, std::string_view text, bool arrow);

 private:
  float cost_of(engine::Rect area) const;

  ui::Grid grid_;
  Side bottom_;
  std::vector<engine::Rect> pieces_;
  std::vector<engine::Rect> taken_;
};

}  // namespace ply::chess
