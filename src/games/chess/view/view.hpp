#pragma once

#include <memory>

#include "ui/board/board_view.hpp"

namespace ply::chess {

std::unique_ptr<ui::BoardView> make_view();

}  // namespace ply::chess
