#pragma once

#include "ui/board/miniature.hpp"

namespace ply::connect4 {

const ui::Miniature& miniature();

}  // namespace ply::connect4
