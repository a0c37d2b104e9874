#pragma once

#include <array>
#include <cstdint>

#include "games/othello/bitboard.hpp"

// What the solver needs when few squares are left.
namespace ply::othello::engine {

inline constexpr std::array<Squares, kSquareCount> kNeighbours = [] {
  std::array<Squares, kSquareCount> neighbours{};
  for (int square = 0; square < kSquareCount; ++square) neighbours[square] = around(bit(square));
  return neighbours;
}();

/// The empty squares of the quarters that have an odd number. Who plays there first tends to play
/// there last too.
constexpr Squares odd_squares(Squares empty) {
  // Folds each quarter onto its first square, and spreads that bit out again.
  Squares odd = empty ^ empty >> 1;
  odd ^= odd >> 2;
  odd ^= odd >> 8;
  odd ^= odd >> 16;
  return (odd & 0x0000001100000011) * 0x0F0F0F0F & empty;
}

/// By a place in a full line and the mover's discs in it: how many a disc put there turns over.
inline constexpr auto kFlipsInLine = [] {
  std::array<std::array<std::uint8_t, 256>, kWidth> table{};
  for (int place = 0; place < kWidth; ++place) {
    for (Squares own = 0; own < 256; ++own) {
      int flips = 0;
      if (const Squares above = own >> (place + 1)) flips += first_of(above);
      if (const Squares below = own & (bit(place) - 1))
        flips += place - 64 + std::countl_zero(below);
      table[place][static_cast<std::size_t>(own)] = static_cast<std::uint8_t>(flips);
    }
  }
  return table;
}();

/// How many discs `own` turns over by filling the board's last square.
constexpr int last_flips(Squares own, int square) {
  const unsigned column = static_cast<unsigned>(square) % kWidth;
  const unsigned row = static_cast<unsigned>(square) / kWidth;
  const Rays& rays = kRays[square];
  // Each product gathers a line into the top byte.
  const auto diagonal = [&](int line) {
    return static_cast<std::size_t>((own & (rays.up[line] | rays.down[line])) * kColumnA >> 56);
  };
  return kFlipsInLine[column][own >> (row * kWidth) & 0xFF] +
         kFlipsInLine[row][(own >> column & kColumnA) * 0x0102040810204080 >> 56] +
         kFlipsInLine[column][diagonal(2)] + kFlipsInLine[column][diagonal(3)];
}

/// The final margin of the side to move, whose discs are `own`, with one square left. It takes no
/// branch.
constexpr int last_margin(Squares own, int square) {
  const int lead = 2 * count(own) - (kSquareCount - 1);
  const int won = last_flips(own, square);
  const int lost = last_flips(~own, square);
  const int passes = won == 0 ? 1 : 0;
  const int gives_square = passes & ((lost != 0 ? 1 : 0) | (lead < 0 ? 1 : 0));
  return lead + 1 + 2 * (won - passes * lost - gives_square);
}

}  // namespace ply::othello::engine
