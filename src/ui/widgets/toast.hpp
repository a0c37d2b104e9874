#pragma once

#include <string>

#include "engine/geometry.hpp"

namespace ply::ui {

/// A message that floats over the top of the screen until it has been up long enough to read.
class Toast {
 public:
  void show(std::string text);
  void advance(float dt) { age_ += dt; }
  /// Centred at the top of `area`.
  void draw(engine::Rect area);
  /// Empty once it has gone.
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  float age_ = 0;
};

}  // namespace ply::ui
