#pragma once

#include <memory>
#include <string_view>

#include "ui/board/board_view.hpp"

namespace ply {

/// A new board for a game of the catalog. Throws std::invalid_argument for any other id.
std::unique_ptr<ui::BoardView> make_view(std::string_view game_id);

}  // namespace ply
