#pragma once

#include <array>
#include <cstdint>

#include "games/chess/move.hpp"

namespace ply::chess {

/// In Chess960 the king and the rooks may start on any files. They castle to the usual squares.
enum class Rules : std::uint8_t { Standard, Chess960 };

enum class Wing : std::uint8_t { King, Queen };

inline constexpr std::array kWings{Wing::King, Wing::Queen};

/// What castling does. In Chess960 either piece may stay where it is, or take the other's square.
struct Castling {
  Square king_from = 0;
  Square king_to = 0;
  Square rook_from = 0;
  Square rook_to = 0;
};

constexpr Wing wing_of(Square king, Square rook) { return rook > king ? Wing::King : Wing::Queen; }
/// For a move of kind Castling.
constexpr Wing wing_of(Move move) { return wing_of(from_of(move), to_of(move)); }

constexpr Castling castling_of(Square king, Square rook) {
  const auto home = [king](char file) { return square_at(file - 'a', rank_of(king)); };
  if (wing_of(king, rook) == Wing::King) return {king, home('g'), rook, home('f')};
  return {king, home('c'), rook, home('d')};
}

constexpr Castling standard_castling(Side side, Wing wing) {
  const auto home = [side](char file) { return square_at(file - 'a', relative_rank(side, 0)); };
  return castling_of(home('e'), home(wing == Wing::King ? 'h' : 'a'));
}

/// For a move of kind Castling.
constexpr Castling castling_of(Move move) {
  if (is_onto_rook(move)) return castling_of(from_of(move), to_of(move));
  return standard_castling(rank_of(from_of(move)) == 0 ? kWhite : kBlack, wing_of(move));
}

/// Where the piece that moves ends up: its destination, but for castling in Chess960.
constexpr Square landing_square(Move move) {
  return kind_of(move) == MoveKind::Castling ? castling_of(move).king_to : to_of(move);
}

}  // namespace ply::chess
