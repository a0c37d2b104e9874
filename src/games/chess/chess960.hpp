#pragma once

#include <optional>

#include "games/chess/board.hpp"

namespace ply::chess {

inline constexpr int kChess960Starts = 960;
/// The number of the start that standard chess has.
inline constexpr int kUsualStart = 518;

/// A start position by Scharnagl's numbering, from 0 to 959.
Setup numbered_start(int number, Rules rules = Rules::Chess960);

/// The number of the start whose pieces stand as these do, if any.
std::optional<int> start_number(const Board& board);

}  // namespace ply::chess
