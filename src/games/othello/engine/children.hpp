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
  Children(Discs parent, Squares moves) {
    int size = 0;
    for (const int square : Each{moves}) {
      const Discs child = parent.after(square, Kernel::flips(parent, square));
      movers_[size] = child.mover;
      others_[size] = child.other;
      squares_[size++] = static_cast<std::uint8_t>(square);
    }
    size_ = size;
    for (int first = 0; first < size; first += Kernel::kLanes) {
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

}  // namespace ply::othello::engine
