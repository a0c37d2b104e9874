#pragma once

#include <optional>

#include "games/chess/board.hpp"

// What no estimate can be trusted to say: which endings are drawn, and how to mate a bare king.
// An evaluation asks known_value() first, and otherwise scales its estimate.
namespace ply::chess::engine {

inline constexpr int kFullScale = 64;

/// The textbook value of a side's knights, bishops, rooks and queens.
int piece_material(const Board& board, Side side);
/// By how much the side to move leads in textbook values, pawns included.
int material_lead(const Board& board);

/// White's value where the result is certain. It is 0 for stalemate and for a drawn king and pawn
/// against king. For a win against a bare king, it grows as the win comes nearer.
std::optional<int> known_value(const Board& board);

/// How much of the leader's end-game advantage counts, from 0 to kFullScale: next to none where
/// theory says a draw, and less where a win is hard, as with opposite bishops.
int winning_scale(const Board& board, Side leader);

/// Whether the side to move, not in check, has a king that cannot move and one piece at most.
bool risks_zugzwang(const Board& board);

/// Whether a single quiet move, however poor it looks, may change the result. It is so for a king
/// with only pawns, on a board of five men, and for a last piece that can be thrown away for
/// stalemate.
bool needs_every_move(const Board& board);

}  // namespace ply::chess::engine
