#include "ui/board/sketch.hpp"

#include <algorithm>

namespace ply::ui {

using analysis::Shape;

void Sketch::read(const engine::Input& input, std::optional<int> cell) {
  if (input.pressed && cell) clear();
  if (input.secondary_pressed && cell) {
    draft_ = Shape{*cell, *cell, input.ctrl ? Shape::Tone::Note : Shape::Tone::Good};
    if (input.shift) draft_->tone = Shape::Tone::Bad;
  }
  if (!draft_) return;
  draft_->to = cell.value_or(draft_->to);
  if (input.secondary_released && cell) {
    const bool again = std::ranges::count(shapes_, *draft_) > 0;
    shapes_ = shapes();
    if (again) shapes_.pop_back();
  }
  if (!input.secondary_down) draft_.reset();
}

std::vector<Shape> Sketch::shapes() const {
  std::vector<Shape> all = shapes_;
  if (!draft_) return all;
  std::erase_if(all, [this](const Shape& shape) {
    return shape.from == draft_->from && shape.to == draft_->to;
  });
  all.push_back(*draft_);
  return all;
}

}  // namespace ply::ui
