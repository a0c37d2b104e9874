#include "games/chess/chess960.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ply::chess {
namespace {

using BackRank = std::array<PieceType, kFiles>;

/// The number's digits, in bases 4, 4, 6 and 10, place each bishop, the queen and the knights.
BackRank back_rank(int number) {
  using enum PieceType;
  constexpr auto kKnightPlaces = std::to_array<std::pair<int, int>>(
      {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}});
  BackRank rank;
  rank.fill(None);
  const auto put_after_gaps = [&rank](int gaps, PieceType type) {
    *std::ranges::find_if(rank, [&gaps](PieceType held) { return held == None && gaps-- == 0; }) =
        type;
  };
  rank[2 * (number % 4) + 1] = Bishop;
  rank[2 * static_cast<std::size_t>(number / 4 % 4)] = Bishop;
  put_after_gaps(number / 16 % 6, Queen);
  const auto [left, right] = kKnightPlaces[number / 96];
  put_after_gaps(right, Knight);
  put_after_gaps(left, Knight);
  for (const PieceType type : {Rook, King, Rook}) put_after_gaps(0, type);
  return rank;
}

}  // namespace

Setup numbered_start(int number, Rules rules) {
  const BackRank rank = back_rank(number);
  Setup setup{.rules = rules};
  for (const Side side : kSides) {
    for (int file = 0; file < kFiles; ++file) {
      const Square home = square_at(file, relative_rank(side, 0));
      setup.pieces[home] = Piece{side, rank[file]};
      setup.pieces[home + pawn_step(side)] = Piece{side, PieceType::Pawn};
      if (rank[file] == PieceType::Rook) setup.castling_rooks |= bit(home);
    }
  }
  return setup;
}

std::optional<int> start_number(const Board& board) {
  if (board.occupied() != Board().occupied()) return std::nullopt;
  PerSquare<std::optional<Piece>> pieces;
  for (const Square square : Squares(board.occupied())) pieces[square] = board.piece_at(square);
  for (int number = 0; number < kChess960Starts; ++number) {
    if (numbered_start(number).pieces == pieces) return number;
  }
  return std::nullopt;
}

}  // namespace ply::chess
