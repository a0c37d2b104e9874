#include "ui/board/cursor.hpp"

namespace ply::ui {
namespace {

using engine::Key;

std::optional<Cell> neighbour(Cell cell, Key key) {
  switch (key) {
    case Key::Left: return Cell{cell.column - 1, cell.row};
    case Key::Right: return Cell{cell.column + 1, cell.row};
    case Key::Up: return Cell{cell.column, cell.row - 1};
    case Key::Down: return Cell{cell.column, cell.row + 1};
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Cell> Cursor::read(const engine::Input& input, const Grid& grid) {
  if (input.pointer_moved || input.pressed || !on_keyboard()) {
    const std::optional<Cell> under = grid.cell_at(input.pointer);
    source_ = under ? Source::Pointer : Source::None;
    cell_ = under.value_or(cell_);
  }
  if (input.pressed) return cell();

  const std::optional<Cell> step = neighbour(cell_, input.key);
  const bool confirms = input.key == Key::Enter || input.key == Key::Space;
  if (input.ctrl || !(step || confirms)) return std::nullopt;

  // Enter chooses only a cell that the user can see: the first press reveals a hidden cursor.
  const std::optional<Cell> shown = cell();
  source_ = Source::Keyboard;
  if (confirms) return shown;
  cell_ = grid.nearest(*step);
  return std::nullopt;
}

std::optional<Cell> Cursor::cell() const {
  if (source_ == Source::None) return std::nullopt;
  return cell_;
}

void Cursor::draw(Canvas canvas, const Grid& grid) const {
  if (!on_keyboard()) return;
  const float unit = grid.pitch();
  const float stroke = std::clamp(unit * 0.045f, 2.0f, 3.5f);
  const Rect frame = grid.rect(cell_).inset(unit * 0.04f);
  // The dark edge keeps the frame visible on light squares.
  canvas.outline(frame.inset(-1.5f), palette::kWell, unit * 0.12f + 1.5f, stroke + 3);
  canvas.outline(frame, palette::kAccent, unit * 0.12f, stroke);
}

std::optional<int> digit_index(const engine::Input& input, int count) {
  const int index = static_cast<int>(input.key) - '1';
  if (input.ctrl || index < 0 || index >= count) return std::nullopt;
  return index;
}

}  // namespace ply::ui
