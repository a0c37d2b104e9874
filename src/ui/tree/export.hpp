#pragma once

#include <string>
#include <vector>

#include "ui/figure/surface.hpp"
#include "ui/tree/outline.hpp"

namespace ply::ui {

/// The tree as it is unfolded at one step. It stands alone, so another thread can export it.
struct TreeSnapshot {
  Replay replay;
  const Miniature* miniature;
  std::vector<Card> cards;
};

/// The window's picture, without a caption or controls.
Figure tree_figure(TreeSnapshot tree);
/// For Graphviz, with boards in plain text.
std::string tree_dot(const TreeSnapshot& tree);

}  // namespace ply::ui
