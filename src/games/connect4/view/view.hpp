#pragma once

#include <memory>

#include "ui/board/board_view.hpp"

namespace ply::connect4 {

std::unique_ptr<ui::BoardView> make_view();

}  // namespace ply::connect4
