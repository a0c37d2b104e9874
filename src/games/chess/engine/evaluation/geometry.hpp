#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "games/chess/bitboard.hpp"

namespace ply::chess::engine {

constexpr int count(Bitboard set) { return std::popcount(set); }

/// In king's moves.
inline int distance(Square a, Square b) {
  return std::max(std::abs(file_of(a) - file_of(b)), std::abs(rank_of(a) - rank_of(b)));
}

constexpr Bitboard beside(Bitboard set) { return west(set) | east(set); }
constexpr Bitboard pawn_cover(Side side, Bitboard pawns) { return forward(side, beside(pawns)); }

/// Every square in front of one in the set, as `side` sees it.
constexpr Bitboard ahead_of(Side side, Bitboard set) {
  set = forward(side, set);
  for (const int shift : {8, 16, 32}) set |= side == kWhite ? set << shift : set >> shift;
  return set;
}

/// The ranks from `first` to `last`, counted from `side`.
constexpr Bitboard ranks_between(Side side, int first, int last) {
  Bitboard set = 0;
  for (int rank = first; rank <= last; ++rank) set |= rank_squares(relative_rank(side, rank));
  return set;
}

/// The square of a set, not empty, that is nearest to the first rank of `side`.
constexpr Square rearmost(Side side, Bitboard set) {
  return side == kWhite ? first_square(set) : 63 - std::countl_zero(set);
}

constexpr Bitboard squares_coloured_as(Square square) {
  return contains(kLightSquares, square) ? kLightSquares : ~kLightSquares;
}

}  // namespace ply::chess::engine
