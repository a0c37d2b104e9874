#include "games/chess/engine/evaluation/endings.hpp"

#include "games/chess/engine/evaluation/geometry.hpp"
#include "platform/cpu.hpp"

namespace ply::chess::engine {
namespace {

using enum PieceType;

/// Above what the weights give for the same pieces, so that taking the last defender never looks
/// bad.
constexpr int kMatingBonus = 1000;

int count_material(const Board& board, Side side) {
  int sum = 0;
  for (const PieceType type : {Knight, Bishop, Rook, Queen}) {
    sum += kPieceValues[type] * count(board.pieces(side, type));
  }
  return sum;
}

/// Rook's pawns cannot drive a king from their corner, unless a bishop commands it.
bool holds_the_corner(const Board& board, Side leader) {
  const Bitboard pawns = board.pieces(leader, Pawn);
  const int file = file_of(first_square(pawns));
  if ((file != 0 && file != kFiles - 1) || (pawns & ~file_squares(file))) return false;
  const Square corner = square_at(file, relative_rank(leader, 7));
  const Bitboard helpers = board.pieces(leader) & ~pawns & ~board.pieces(King);
  const Bitboard useless = board.pieces(Bishop) & ~squares_coloured_as(corner);
  return (helpers & ~useless) == 0 && distance(board.king_square(opponent(leader)), corner) <= 1;
}

int scale_for(const Board& board, Side leader) {
  const int ours = count_material(board, leader);
  const int theirs = count_material(board, opponent(leader));
  const Bitboard pawns = board.pieces(leader, Pawn);
  if (!pawns) {
    const bool only_knights = ours == kPieceValues[Knight] * count(board.pieces(leader, Knight));
    if (ours < kPieceValues[Rook] || (only_knights && ours <= 2 * kPieceValues[Knight])) return 1;
    return ours - theirs <= kPieceValues[Bishop] ? 8 : kFullScale;
  }
  if (holds_the_corner(board, leader)) return 1;

  const Bitboard bishops = board.pieces(Bishop);
  const bool opposite_bishops =
      count(board.pieces(kWhite, Bishop)) == 1 && count(bishops) == 2 && on_both_colours(bishops);
  if (opposite_bishops && ours == theirs) {
    return std::min((ours == kPieceValues[Bishop] ? 16 : 34) + 4 * count(pawns), kFullScale);
  }
  if (ours == 0 || ours - theirs > kPieceValues[Bishop]) return kFullScale;
  const bool both_wings = (pawns & 0x0707070707070707) != 0 && (pawns & 0xE0E0E0E0E0E0E0E0) != 0;
  return std::min(32 + 6 * count(pawns) + (both_wings ? 6 : 0), kFullScale);
}

bool can_force_mate(const Board& board, Side side) {
  const Bitboard bishops = board.pieces(side, Bishop);
  return (board.straight_sliders() & board.pieces(side)) != 0 || on_both_colours(bishops) ||
         (bishops != 0 && board.pieces(side, Knight) != 0);
}

int cornering(const Board& board, Side hunter) {
  const Square prey = board.king_square(opponent(hunter));
  const Square king = board.king_square(hunter);
  const int steps =
      std::abs(file_of(king) - file_of(prey)) + std::abs(rank_of(king) - rank_of(prey));
  const int closeness = 8 * (14 - steps);
  const Bitboard bishops = board.pieces(Bishop);
  if (board.straight_sliders() || on_both_colours(bishops)) {
    return closeness + 20 * centre_distance(prey);
  }
  // Bishop and knight mate only in a corner of the bishop's colour.
  const int file = (bishops & kLightSquares) ? kFiles - 1 - file_of(prey) : file_of(prey);
  return closeness + 50 * std::abs(file + rank_of(prey) - 7);
}

}  // namespace

int piece_material(const Board& board, Side side) {
  return platform::with_fast_bits([&] { return count_material(board, side); });
}

int material_lead(const Board& board) {
  const auto all = [&](Side side) {
    return count_material(board, side) + kPieceValues[Pawn] * count(board.pieces(side, Pawn));
  };
  const Side us = board.side_to_move();
  return platform::with_fast_bits([&] { return all(us) - all(opponent(us)); });
}

int winning_scale(const Board& board, Side leader) {
  return platform::with_fast_bits([&] { return scale_for(board, leader); });
}

std::optional<int> mating_value(const Board& board) {
  for (const Side side : kSides) {
    if (several(board.pieces(opponent(side))) || !can_force_mate(board, side)) continue;
    int value = kMatingBonus + 2 * piece_material(board, side) + cornering(board, side);
    for (const Square pawn : Squares(board.pieces(side, Pawn))) {
      value += kPieceValues[Pawn] + 30 * relative_rank(side, rank_of(pawn));
    }
    return side == kWhite ? value : -value;
  }
  return std::nullopt;
}

}  // namespace ply::chess::engine
