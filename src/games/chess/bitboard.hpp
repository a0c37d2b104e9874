#pragma once

#include <bit>
#include <cstdint>

#include "games/chess/square.hpp"

namespace ply::chess {

/// A set of squares, one bit each.
///
///    8 | 56 57 58 59 60 61 62 63
///      |           ...
///    2 |  8  9 10 11 12 13 14 15
///    1 |  0  1  2  3  4  5  6  7
///         a  b  c  d  e  f  g  h
using Bitboard = std::uint64_t;

inline constexpr Bitboard kAllSquares = ~Bitboard{0};
inline constexpr Bitboard kLightSquares = 0x55AA55AA55AA55AA;

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard file_squares(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_squares(int rank) { return Bitboard{0xFF} << (rank * kFiles); }

constexpr bool contains(Bitboard set, Square square) { return ((set >> square) & 1) != 0; }
constexpr bool several(Bitboard set) { return (set & (set - 1)) != 0; }
constexpr bool on_both_colours(Bitboard set) {
  return (set & kLightSquares) != 0 && (set & ~kLightSquares) != 0;
}

/// The lowest square of a set that is not empty.
constexpr Square first_square(Bitboard set) { return std::countr_zero(set); }

// These move every square one step; those that leave the board are dropped.
constexpr Bitboard west(Bitboard set) { return (set & ~file_squares(0)) >> 1; }
constexpr Bitboard east(Bitboard set) { return (set & ~file_squares(7)) << 1; }
constexpr Bitboard forward(Side side, Bitboard set) {
  return side == kWhite ? set << kFiles : set >> kFiles;
}

/// The squares of a set, lowest first: `for (const Square square : Squares(set))`.
class Squares {
 public:
  constexpr explicit Squares(Bitboard set) : rest_(set) {}

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return first_square(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

 private:
  Bitboard rest_;
};

}  // namespace ply::chess
