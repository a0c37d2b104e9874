#pragma once

#include <optional>

#include "games/chess/board.hpp"

// What a sum of weights cannot say: which endings are drawn, and how to mate a bare king.
namespace ply::chess::engine {

inline constexpr int kFullScale = 64;

/// The textbook value of a side's knights, bishops, rooks and queens.
int piece_material(const Board& board, Side side);
/// By how much the side to move leads in textbook values, pawns included.
int material_lead(const Board& board);

/// How much of the leader's end-game advantage counts, from 0 to kFullScale.
int winning_scale(const Board& board, Side leader);

/// White's value where one side can force mate on a bare king: it grows as the king is cornered.
std::optional<int> mating_value(const Board& board);

}  // namespace ply::chess::engine
