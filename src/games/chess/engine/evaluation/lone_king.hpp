#pragma once

#include "games/chess/attacks.hpp"

// Retrograde analysis against a bare king, for all of its 64 squares at once.
namespace ply::chess::engine {

/// The squares that are a king's move from one in the set.
constexpr Bitboard neighbours(Bitboard set) {
  const Bitboard sides = west(set) | east(set);
  return sides | forward(kWhite, sides | set) | forward(kBlack, sides | set);
}

/// The side that hunts a bare king.
struct Hunters {
  Square king = 0;
  Bitboard men = 0;      // the others
  Bitboard attacks = 0;  // by the others

  Bitboard near_king() const { return king_attacks(king) | bit(king); }
  /// Where the bare king may stand when it is the hunters' move.
  Bitboard unchecked() const { return ~(near_king() | men | attacks); }

  /// Where the bare king, to move, is mated or has moves only to the squares of `won`.
  Bitboard doomed(Bitboard won) const {
    const Bitboard open = ~(near_king() | attacks);
    return ~neighbours(open & ~won) & (neighbours(open) | attacks) & ~near_king() & ~men;
  }
};

}  // namespace ply::chess::engine
