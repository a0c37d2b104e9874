#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "games/chess/piece.hpp"

namespace ply::chess {

/// a1 is 0, h1 is 7 and h8 is 63. Files and ranks count from 0.
using Square = int;

inline constexpr int kFiles = 8;
inline constexpr int kRanks = 8;
inline constexpr int kSquareCount = kFiles * kRanks;

template <class T>
using PerSquare = std::array<T, kSquareCount>;

constexpr Square square_at(int file, int rank) { return rank * kFiles + file; }
constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }

constexpr bool on_board(int file, int rank) {
  return file >= 0 && file < kFiles && rank >= 0 && rank < kRanks;
}

/// Mirrors the ranks for Black, so that each side's first rank is rank 0.
constexpr Square relative_square(Side side, Square square) {
  return side == kWhite ? square : square ^ 56;
}
constexpr int relative_rank(Side side, int rank) { return side == kWhite ? rank : 7 - rank; }

/// What a pawn's step forward adds to its square.
constexpr int pawn_step(Side side) { return side == kWhite ? kFiles : -kFiles; }

/// Steps along files and ranks to the four central squares: 0 there, 6 in a corner.
constexpr int centre_distance(Square square) {
  const auto from_middle = [](int line) { return line < 4 ? 3 - line : line - 4; };
  return from_middle(file_of(square)) + from_middle(rank_of(square));
}

constexpr char file_letter(int file) { return static_cast<char>('a' + file); }
constexpr char rank_digit(int rank) { return static_cast<char>('1' + rank); }

/// "e4"
inline std::string square_name(Square square) {
  return {file_letter(file_of(square)), rank_digit(rank_of(square))};
}

constexpr std::optional<Square> square_named(std::string_view name) {
  if (name.size() != 2 || !on_board(name[0] - 'a', name[1] - '1')) return std::nullopt;
  return square_at(name[0] - 'a', name[1] - '1');
}

}  // namespace ply::chess
