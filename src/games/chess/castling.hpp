#pragma once

#include <array>
#include <cstdint>

#include "games/chess/move.hpp"

namespace ply::chess {

enum class Wing : std::uint8_t { King, Queen };

inline constexpr std::array kWings{Wing::King, Wing::Queen};

/// A set of the four ways to castle, one bit each.
using CastlingRights = std::uint8_t;

inline constexpr CastlingRights kAllCastlingRights = 0b1111;

/// One of the four ways to castle.
struct Castling {
  CastlingRights right = 0;
  Square king_from = 0;
  Square king_to = 0;
  Square rook_from = 0;
  Square rook_to = 0;

  constexpr Move move() const { return make_move(king_from, king_to, MoveKind::Castling); }
};

constexpr Castling castling_of(Side side, Wing wing) {
  const auto home = [side](char file) { return square_at(file - 'a', relative_rank(side, 0)); };
  const auto right =
      static_cast<CastlingRights>(1 << (2 * static_cast<int>(side) + static_cast<int>(wing)));
  if (wing == Wing::King) return {right, home('e'), home('g'), home('h'), home('f')};
  return {right, home('e'), home('c'), home('a'), home('d')};
}

/// For a move of kind Castling.
constexpr Wing wing_of(Move move) { return to_of(move) > from_of(move) ? Wing::King : Wing::Queen; }

}  // namespace ply::chess
