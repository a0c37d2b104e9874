#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "games/othello/bitboard.hpp"

namespace ply::othello::engine {

/// The positions that a node's moves lead to, to be taken from the most promising down. They lie
/// side by side, so that the replies to several are found at once.
template <class Kernel>
class Children {
 public:
  // The arrays are filled only as far as there are moves.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init)
  Children(Discs parent, Squares moves) {
    int size = 0;
    for (const int square : Each{moves}) {
      const Discs child = parent.after(square, Kernel::flips(parent, square));
      movers_[size] = child.mover;
      others_[size] = child.other;
      squares_[size++] = static_cast<std::uint8_t>(square);
    }
    size_ = size;
    for (int first = 0; first < size; first += sizeof(Lanes) / sizeof(Squares)) {
      Lanes movers;
      Lanes others;
      std::memcpy(&movers, &movers_[first], sizeof movers);
      std::memcpy(&others, &others_[first], sizeof others);
      Lanes replies;
      find_legal_squares(replies, movers, others);
      std::memcpy(&replies_[first], &replies, sizeof replies);
    }
  }

  int size() const { return size_; }
  int square(int child) const { return squares_[child]; }
  Discs discs(int child) const { return {movers_[child], others_[child]}; }
  Squares replies(int child) const { return replies_[child]; }

  /// Give every child one before taking any. The lowest is taken first.
  void set_cost(int child, int cost) { order_[child] = cost * kSquareCount + child; }

  /// The child to search in this turn. The turns go up from 0.
  int take(int turn) {
    int least = order_[turn];
    for (int later = turn + 1; later < size_; ++later) {
      const int rival = order_[later];
      order_[later] = std::max(least, rival);
      least = std::min(least, rival);
    }
    return least & (kSquareCount - 1);
  }

 private:
  using Lanes = Kernel::Lanes;

  alignas(64) std::array<Squares, kSquareCount> movers_;
  std::array<Squares, kSquareCount> others_;
  std::array<Squares, kSquareCount> replies_;
  std::array<int, kSquareCount> order_;
  std::array<std::uint8_t, kSquareCount> squares_;
  int size_;
};

/// A side's moves, counting a corner twice.
constexpr int weighted_mobility(Squares moves) { return count(moves) + count(moves & kCorners); }

/// How seldom a move to each square is the best, from 0 for a corner.
inline constexpr std::array<std::uint8_t, kSquareCount> kSquareCosts = [] {
  constexpr std::array<std::array<std::uint8_t, 4>, 4> kQuarter{
      {{0, 14, 2, 6}, {14, 16, 12, 10}, {2, 12, 4, 8}, {6, 10, 8, 8}}};
  std::array<std::uint8_t, kSquareCount> costs{};
  for (int square = 0; square < kSquareCount; ++square) {
    costs[square] = kQuarter[std::min(row_of(square), 7 - row_of(square))]
                            [std::min(column_of(square), 7 - column_of(square))];
  }
  return costs;
}();

}  // namespace ply::othello::engine
