#pragma once

#include "ui/board/miniature.hpp"

namespace ply::tictactoe {

const ui::Miniature& miniature();

}  // namespace ply::tictactoe
