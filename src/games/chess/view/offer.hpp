#pragma once

#include <optional>
#include <vector>

#include "games/chess/board.hpp"

namespace ply::chess {

/// The pieces that the user may pick up, and the moves to choose from.
struct Offer {
  Bitboard pieces = 0;
  std::vector<Move> moves{};
};

Offer legal_offer(const Board& board, bool only_queens);
/// For the side that is not to move: every move that some reply might make legal, and a few that
/// none would. A pawn becomes a queen.
Offer premove_offer(const Board& board);
/// The legal move that a premove stands for, now that its turn has come.
std::optional<Move> legal_premove(const Board& board, Move premove);

}  // namespace ply::chess
