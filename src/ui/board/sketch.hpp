#pragma once

#include <optional>
#include <vector>

#include "analysis/shape.hpp"
#include "engine/input.hpp"

namespace ply::ui {

/// The user's own arrows and circles, dragged with the secondary button. Drawing one again rubs it
/// out, and a plain click on the board rubs out all.
class Sketch {
 public:
  /// `cell` is the one under the pointer.
  void read(const engine::Input& input, std::optional<int> cell);
  void clear() { shapes_.clear(); }
  /// With the one that is being drawn.
  std::vector<analysis::Shape> shapes() const;

 private:
  std::vector<analysis::Shape> shapes_;
  std::optional<analysis::Shape> draft_;
};

}  // namespace ply::ui
