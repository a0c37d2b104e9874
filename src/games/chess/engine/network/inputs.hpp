#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/chess/board.hpp"

// What the network is shown: each piece on its square, once as each side sees the board.
namespace ply::chess::engine {

/// Own or enemy, by type, by square.
inline constexpr int kInputsPerBucket = 2 * 6 * kSquareCount;
/// Two king buckets: pieces weigh differently once their viewer's king is in a corner.
inline constexpr int kInputs = 2 * kInputsPerBucket;

/// Where the pieces stand, in a form that is quick to compare. What a move changes is found by
/// comparing two, so no kind of move is a special case.
class PieceMap {
 public:
  /// An empty board.
  PieceMap() = default;

  explicit PieceMap(const Board& board) {
    using enum PieceType;
    planes_ = {board.pieces(Pawn) | board.diagonal_sliders(),
               board.pieces(Knight) | board.pieces(Bishop) | board.pieces(King),
               board.straight_sliders() | board.pieces(King), board.pieces(kBlack)};
  }

  Bitboard occupied() const { return planes_[0] | planes_[1] | planes_[2]; }

  Bitboard differences(const PieceMap& other) const {
    return (planes_[0] ^ other.planes_[0]) | (planes_[1] ^ other.planes_[1]) |
           (planes_[2] ^ other.planes_[2]) | (planes_[3] ^ other.planes_[3]);
  }

  /// `square` must be occupied.
  Piece piece_at(Square square) const {
    const auto bit_of = [&](int plane) { return static_cast<int>((planes_[plane] >> square) & 1); };
    return {static_cast<Side>(bit_of(3)),
            static_cast<PieceType>(bit_of(0) + 2 * bit_of(1) + 4 * bit_of(2) - 1)};
  }

 private:
  /// The three bits of a piece's type counted from 1, and then Black's squares.
  std::array<Bitboard, 4> planes_{};
};

/// How a side sees the board: from its own first rank, and mirrored if need be to put its king on
/// the queen's wing, which halves what there is to learn.
struct Viewpoint {
  Side side = kWhite;
  bool mirrored = false;
  /// The king is on its first two ranks, and off the two middle files.
  bool cornered = false;

  static constexpr int kCount = 8;

  static Viewpoint of(const Board& board, Side side) {
    constexpr Bitboard kCorners = 0xE7E7;
    const Square king = relative_square(side, board.king_square(side));
    return {side, file_of(king) >= kFiles / 2, contains(kCorners, king)};
  }

  /// Below kCount.
  int index() const { return 4 * static_cast<int>(side) + (mirrored ? 2 : 0) + (cornered ? 1 : 0); }

  int input(Piece piece, Square square) const {
    const int kind = index_of(piece.type) + (piece.side == side ? 0 : 6);
    return (cornered ? kInputsPerBucket : 0) + kind * kSquareCount +
           (relative_square(side, square) ^ (mirrored ? kFiles - 1 : 0));
  }
  int input(const PieceMap& pieces, Square square) const {
    return input(pieces.piece_at(square), square);
  }

  bool operator==(const Viewpoint&) const = default;
};

}  // namespace ply::chess::engine
