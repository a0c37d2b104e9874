#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/chess/bitboard.hpp"

namespace ply::chess {

/// Finds a slider's attacks in a table: multiplying the pieces in its way by a magic number gathers
/// their bits at the top of the word, where they serve as an index.
struct Magic {
  Bitboard blockers = 0;  // the squares on which a piece would shorten a ray
  std::uint64_t multiplier = 0;
  std::uint32_t shift = 0;
  std::uint32_t offset = 0;
  Bitboard rays = 0;  // the attacks on an empty board

  std::size_t index(Bitboard occupied) const {
    return offset + static_cast<std::size_t>(((occupied & blockers) * multiplier) >> shift);
  }
};

/// Read through the functions below.
struct AttackTables {
  /// One entry for every arrangement of blockers, for bishops and for rooks.
  static constexpr std::size_t kSliderEntries = 5'248 + 102'400;

  AttackTables() noexcept;

  PerSide<PerSquare<Bitboard>> pawn;
  PerSquare<Bitboard> knight{};
  PerSquare<Bitboard> king{};
  PerSquare<Magic> bishop;
  PerSquare<Magic> rook;
  PerSquare<PerSquare<Bitboard>> between{};
  PerSquare<PerSquare<Bitboard>> ray{};
  std::array<Bitboard, kSliderEntries> slider;
};

// Being inline, it is filled before any static object of a file that includes this one.
inline const AttackTables kAttacks;

inline Bitboard pawn_attacks(Side side, Square from) { return kAttacks.pawn[side][from]; }
inline Bitboard knight_attacks(Square from) { return kAttacks.knight[from]; }
inline Bitboard king_attacks(Square from) { return kAttacks.king[from]; }

// A slider's attacks include the first piece, of either side, in each direction.
inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  return kAttacks.slider[kAttacks.bishop[from].index(occupied)];
}
inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  return kAttacks.slider[kAttacks.rook[from].index(occupied)];
}

// The same on an empty board.
inline Bitboard bishop_rays(Square from) { return kAttacks.bishop[from].rays; }
inline Bitboard rook_rays(Square from) { return kAttacks.rook[from].rays; }

/// The squares strictly between two on one line; empty for two that are not.
inline Bitboard between(Square a, Square b) { return kAttacks.between[a][b]; }

/// The squares from just after `from`, by way of `via`, to the edge; empty unless on one line.
inline Bitboard ray_through(Square from, Square via) { return kAttacks.ray[from][via]; }

}  // namespace ply::chess
