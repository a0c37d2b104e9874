#pragma once

#include <memory>

#include "ui/board/board_view.hpp"

namespace ply::othello {

std::unique_ptr<ui::BoardView> make_view();

}  // namespace ply::othello
