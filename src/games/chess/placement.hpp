#pragma once

#include "games/chess/square.hpp"

namespace ply::chess {

// What a piece gains or loses by its square, in hundredths of a pawn. Each table is drawn as White
// sees the board, rank 8 on top, and is mirrored for Black. The settings' help says what each is
// for.

using PlacementTable = PerSquare<int>;

constexpr int placement(const PlacementTable& table, Side side, Square square) {
  return table[relative_square(opponent(side), square)];
}

// clang-format off

inline constexpr PlacementTable kPawnPlacement{
      0,   0,   0,   0,   0,   0,   0,   0,
     50,  50,  50,  50,  50,  50,  50,  50,
     10,  10,  20,  30,  30,  20,  10,  10,
      5,   5,  10,  25,  25,  10,   5,   5,
      0,   0,   0,  20,  20,   0,   0,   0,
      5,  -5, -10,   0,   0, -10,  -5,   5,
      5,  10,  10, -20, -20,  10,  10,   5,
      0,   0,   0,   0,   0,   0,   0,   0,
};

inline constexpr PlacementTable kKnightPlacement{
    -48, -28, -18, -14, -14, -18, -28, -48,
    -26, -10,   2,   6,   6,   2, -10, -26,
    -16,   6,  18,  24,  24,  18,   6, -16,
    -14,   6,  18,  24,  24,  18,   6, -14,
    -18,   0,  14,  18,  18,  14,   0, -18,
    -24,  -2,  10,  10,  10,  12,  -2, -24,
    -32, -18,  -4,   2,   2,  -4, -18, -32,
    -52, -24, -24, -20, -20, -24, -24, -52,
};

inline constexpr PlacementTable kBishopPlacement{
     -8,  -8,  -6,  -6,  -6,  -6,  -8,  -8,
     -8,   2,   2,   2,   2,   2,   2,  -8,
     -2,   4,   8,   8,   8,   8,   4,  -2,
     -4,   8,   8,  12,  12,   8,   8,  -4,
     -2,   4,  12,  12,  12,  12,   4,  -2,
      0,   8,   8,   6,   6,   8,   8,   0,
     -2,  12,   4,   4,   4,   4,  12,  -2,
     -8,  -6, -14, -10, -10, -14,  -6,  -8,
};

inline constexpr PlacementTable kRookPlacement{
      4,   4,   6,   8,   8,   6,   4,   4,
      4,   4,   6,   8,   8,   6,   4,   4,
      0,   2,   4,   6,   6,   4,   2,   0,
     -2,   0,   2,   4,   4,   2,   0,  -2,
     -6,  -2,   0,   2,   2,   0,  -2,  -6,
     -8,  -4,   0,   2,   2,   0,  -4,  -8,
     -8,  -4,   0,   2,   2,   0,  -4,  -8,
     -2,  -2,   4,   8,   8,   4,  -2,  -2,
};

inline constexpr PlacementTable kQueenPlacement{
    -10,  -6,  -4,  -2,  -2,  -4,  -6, -10,
     -6,  -2,   0,   2,   2,   0,  -2,  -6,
     -6,   0,   2,   4,   4,   2,   0,  -6,
     -6,   0,   2,   4,   4,   2,   0,  -6,
     -6,   0,   2,   4,   4,   2,   0,  -6,
     -6,   0,   2,   2,   2,   2,   0,  -6,
     -8,  -2,   4,   4,   4,   2,  -2,  -8,
    -14,  -8,  -4,   4,  -2,  -6,  -8, -14,
};

inline constexpr PlacementTable kKingMiddleGamePlacement{
    -72, -72, -76, -80, -80, -76, -72, -72,
    -66, -68, -72, -76, -76, -72, -68, -66,
    -58, -62, -66, -72, -72, -66, -62, -58,
    -48, -52, -58, -66, -66, -58, -52, -48,
    -34, -40, -48, -56, -56, -48, -40, -34,
    -16, -22, -32, -40, -40, -32, -22, -16,
      8,   6, -12, -24, -24, -14,   6,   8,
     18,  32,  22, -12,  -2,  -8,  34,  20,
};

inline constexpr PlacementTable kKingEndGamePlacement{
    -44, -28, -18, -12, -12, -18, -28, -44,
    -24,  -6,   6,  12,  12,   6,  -6, -24,
    -14,   6,  20,  26,  26,  20,   6, -14,
    -12,   8,  24,  32,  32,  24,   8, -12,
    -16,   4,  20,  28,  28,  20,   4, -16,
    -22,  -4,  10,  16,  16,  10,  -4, -22,
    -32, -14,  -4,   2,   2,  -4, -14, -32,
    -50, -36, -26, -22, -22, -26, -36, -50,
};

// clang-format on

}  // namespace ply::chess
