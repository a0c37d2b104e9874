#include "games/chess/engine/evaluation/endings.hpp"

#include "games/chess/engine/evaluation/fortresses.hpp"
#include "games/chess/engine/evaluation/geometry.hpp"
#include "games/chess/engine/evaluation/pawn_bitbase.hpp"
#include "platform/cpu.hpp"

namespace ply::chess::engine {
namespace {

using enum PieceType;

/// Above what the weights give for the same pieces, so that taking the last defender never looks
/// bad.
constexpr int kMatingBonus = 1000;
constexpr int kWinningPawn = 400;

int count_material(const Board& board, Side side) {
  int sum = 0;
  for (const PieceType type : {Knight, Bishop, Rook, Queen}) {
    sum += kPieceValues[type] * count(board.pieces(side, type));
  }
  return sum;
}

Bitboard officers_of(const Board& board, Side side) {
  return board.pieces(side) & ~board.pieces(Pawn) & ~board.pieces(King);
}

/// A quick look, which rules out nearly every position as a stalemate.
bool may_be_stalemated(const Board& board) {
  const Side us = board.side_to_move();
  const Bitboard free_pawns = board.pieces(us, Pawn) & ~board.pinned();
  return (forward(us, free_pawns) & ~board.occupied()) == 0 && !several(officers_of(board, us)) &&
         !board.in_check();
}

/// For the side to move, which is not in check.
bool king_has_at_most(const Board& board, int moves) {
  const Side us = board.side_to_move();
  for (const Square to : Squares(king_attacks(board.king_square(us)) & ~board.pieces(us))) {
    if (!(board.attackers_to(to) & board.pieces(opponent(us))) && --moves < 0) return false;
  }
  return true;
}

/// Whether the side to move has one piece, a rook or a queen, and few moves without it.
bool has_desperado(const Board& board, int king_moves) {
  return (board.straight_sliders() & board.pieces(board.side_to_move())) != 0 &&
         may_be_stalemated(board) && king_has_at_most(board, king_moves);
}

/// The other king may step across a line that hems ours in, and close it again when it captures.
constexpr int kPassingFreedom = 2;

/// Whether a desperado has a check that ends in stalemate if it is taken, and goes on if not.
bool checks_for_ever(const Board& board) {
  if (!has_desperado(board, kPassingFreedom)) return false;
  const bool hemmed_in = has_desperado(board, 0);
  return std::ranges::any_of(board.moves(), [&](Move move) {
    const Board checked = after(board, move);
    if (!checked.in_check()) return false;
    bool threatens_stalemate = hemmed_in;
    for (const Move reply : checked.moves()) {
      const Board next = after(checked, reply);
      const bool stalemate = !next.in_check() && !next.has_moves();
      if (!stalemate && !has_desperado(next, kPassingFreedom)) return false;
      threatens_stalemate = threatens_stalemate || stalemate;
    }
    return threatens_stalemate;
  });
}

int scale_by_theory(const Board& board, Side leader) {
  if (!board.pieces(leader, Pawn)) {
    const int ours = count_material(board, leader);
    const bool only_knights = ours == kPieceValues[Knight] * count(board.pieces(leader, Knight));
    if (ours < kPieceValues[Rook] || (only_knights && ours <= 2 * kPieceValues[Knight])) return 1;
    if (ours - count_material(board, opponent(leader)) <= kPieceValues[Bishop]) return 8;
  }
  if (several(officers_of(board, opponent(leader)))) return kFullScale;
  if (board.side_to_move() != leader && checks_for_ever(board)) return 0;
  return fortress_scale(board, leader);
}

int scale_by_experience(const Board& board, Side leader) {
  const int ours = count_material(board, leader);
  const int theirs = count_material(board, opponent(leader));
  const Bitboard pawns = board.pieces(leader, Pawn);
  const Bitboard bishops = board.pieces(Bishop);
  const bool opposite_bishops =
      count(board.pieces(kWhite, Bishop)) == 1 && count(bishops) == 2 && on_both_colours(bishops);
  if (opposite_bishops && ours == theirs) {
    return (ours == kPieceValues[Bishop] ? 16 : 34) + 4 * count(pawns);
  }
  if (ours == 0 || ours - theirs > kPieceValues[Bishop]) return kFullScale;
  const bool both_wings = (pawns & 0x0707070707070707) != 0 && (pawns & 0xE0E0E0E0E0E0E0E0) != 0;
  return 32 + 6 * count(pawns) + (both_wings ? 6 : 0);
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

std::optional<int> value_against_bare_king(const Board& board, Side side) {
  const Bitboard pawns = board.pieces(side, Pawn);
  int value = 0;
  if (can_force_mate(board, side)) {
    value = kMatingBonus + 2 * count_material(board, side) + cornering(board, side);
  } else if (pawns && !several(pawns) && !officers_of(board, side)) {
    if (!lone_pawn_wins(board)) return 0;
    value = kWinningPawn - 4 * distance(board.king_square(side), first_square(pawns));
  } else {
    return std::nullopt;
  }
  for (const Square pawn : Squares(pawns)) {
    value += kPieceValues[Pawn] + 30 * relative_rank(side, rank_of(pawn));
  }
  return value;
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

std::optional<int> known_value(const Board& board) {
  if (may_be_stalemated(board) && !board.has_moves()) return 0;
  for (const Side side : kSides) {
    if (several(board.pieces(opponent(side)))) continue;
    if (const auto value = value_against_bare_king(board, side)) {
      return side == kWhite ? *value : -*value;
    }
  }
  return std::nullopt;
}

int winning_scale(const Board& board, Side leader) {
  return platform::with_fast_bits(
      [&] { return std::min(scale_by_theory(board, leader), scale_by_experience(board, leader)); });
}

bool risks_zugzwang(const Board& board) {
  return !several(officers_of(board, board.side_to_move())) && king_has_at_most(board, 0);
}

bool needs_every_move(const Board& board) {
  const Bitboard officers = officers_of(board, board.side_to_move());
  if (several(officers)) return false;
  return officers == 0 || count(board.occupied()) <= 5 || has_desperado(board, kPassingFreedom);
}

}  // namespace ply::chess::engine
