#pragma once

#include "ui/tree/picture.hpp"

namespace ply::ui {

/// A typed tree's nodes and branches as a textbook draws them: triangles, straight lines, numbers
/// at the leaves, and a stroke through each branch that is cut off.
void paint_typed_tree(Surface& surface, const TreePicture& picture);

}  // namespace ply::ui
