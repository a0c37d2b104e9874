#pragma once

#include "ui/board/miniature.hpp"

namespace ply::chess {

const ui::Miniature& miniature();

}  // namespace ply::chess
