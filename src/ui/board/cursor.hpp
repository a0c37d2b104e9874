#pragma once

#include <optional>

#include "engine/canvas.hpp"
#include "engine/input.hpp"
#include "ui/board/grid.hpp"

namespace ply::ui {

/// The cell that the user points at, with the pointer or the arrow keys, whichever moved last.
class Cursor {
 public:
  explicit Cursor(Cell start) : cell_(start) {}

  /// Follows a frame's input. Returns the cell chosen by a press, Enter or Space.
  std::optional<Cell> read(const engine::Input& input, const Grid& grid);

  std::optional<Cell> cell() const;
  bool on_keyboard() const { return source_ == Source::Keyboard; }
  /// A frame around the cell, while the keyboard leads.
  void draw(Canvas canvas, const Grid& grid) const;

 private:
  enum class Source : std::uint8_t { None, Pointer, Keyboard };

  Cell cell_;
  Source source_ = Source::None;
};

/// 0 for the key 1, 1 for the key 2, and so on for the first `count` digits.
std::optional<int> digit_index(const engine::Input& input, int count);

}  // namespace ply::ui
