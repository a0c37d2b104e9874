#pragma once

#include <numeric>

#include "games/othello/engine/children.hpp"
#include "games/othello/engine/kernels.hpp"
#include "games/othello/engine/last_squares.hpp"

namespace ply::othello::engine {

// What makes a move slow to refute, near the end of the game.
inline constexpr int kReplyCost = 16;
inline constexpr int kCornerReplyCost = 16;
inline constexpr int kFrontierCost = 2;  // for each empty square beside the mover's discs
inline constexpr int kEvenQuarterCost = 10;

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

/// The children of a position near the end, from the one that leaves the opponent least to do.
template <class Kernel>
class FastestFirst : public Children<Kernel> {
 public:
  FastestFirst(Discs parent, Squares moves) : Children<Kernel>(parent, moves) {
    const Squares odd = odd_squares(parent.empty());
    for (int i = 0; i < this->size(); ++i) {
      const int square = this->square(i);
      const Discs child = this->discs(i);
      this->set_cost(i, kReplyCost * count(this->replies(i)) +
                            kCornerReplyCost * count(this->replies(i) & kCorners) +
                            kFrontierCost * count(around(child.other) & child.empty()) +
                            (has(odd, square) ? 0 : kEvenQuarterCost) + kSquareCosts[square]);
    }
  }
};

#ifdef PLYGROUND_X86

/// The same order for up to eight moves, each in a lane of one vector. It has no branch to
/// mispredict, which is most of what the other costs.
class EightFastestFirst {
 public:
  static constexpr int kMostMoves = 8;

  [[PLYGROUND_AVX512]] EightFastestFirst(Discs parent, Squares moves) : size_(count(moves)) {
    const Lanes placed = (Lanes{} | 1) << of_each_move(_mm512_loadu_si512(kNumbers.data()), moves);
    const Lanes own = Lanes{} | parent.mover;
    const Lanes other = Lanes{} | parent.other;
    const Lanes inner = other & kInnerColumns;
    Lanes flips{};
    add_flips<1>(flips, placed, own, inner);
    add_flips<8>(flips, placed, own, other);
    add_flips<7>(flips, placed, own, inner);
    add_flips<9>(flips, placed, own, inner);
    movers_ = other ^ flips;
    others_ = own | flips | placed;
    Lanes replies;
    find_legal_squares(replies, movers_, others_);
    replies_ = replies;

    const __m512i plain = _mm512_loadu_si512(kSquareCosts.data());
    const __m512i by_square = _mm512_mask_add_epi8(plain, ~odd_squares(parent.empty()), plain,
                                                   _mm512_set1_epi8(kEvenQuarterCost));
    Lanes near = others_ | (others_ << 1 & ~kColumnA) | (others_ >> 1 & ~kColumnH);
    near = (near | near << kWidth | near >> kWidth) & ~(movers_ | others_);
    const __m128i costs =
        narrowed(of_each_move(by_square, moves) + cost_of(near, kFrontierCost) +
                 cost_of(replies, kReplyCost) + cost_of(replies & kCorners, kCornerReplyCost));
    costs_ = _mm_mask_mov_epi16(costs, static_cast<__mmask8>(0xFF << size_), _mm_set1_epi16(-1));
  }

  int size() const { return size_; }
  Discs discs(int child) const { return {movers_[child], others_[child]}; }
  Squares replies(int child) const { return replies_[child]; }

  [[PLYGROUND_AVX512]] int take(int /*turn*/) {
    const int child = _mm_cvtsi128_si32(_mm_minpos_epu16(costs_)) >> 16;
    costs_ = _mm_mask_mov_epi16(costs_, static_cast<__mmask8>(1 << child), _mm_set1_epi16(-1));
    return child;
  }

 private:
  using Lanes = Avx512Kernel::Lanes;

  static constexpr auto kNumbers = [] {
    std::array<std::uint8_t, kSquareCount> numbers{};
    std::iota(numbers.begin(), numbers.end(), std::uint8_t{0});
    return numbers;
  }();

  /// From a byte for each square.
  [[PLYGROUND_AVX512]] static Lanes of_each_move(__m512i bytes, Squares moves) {
    const auto packed = reinterpret_cast<Lanes>(_mm512_mask_compress_epi8(bytes, moves, bytes));
    const auto first = reinterpret_cast<__m128i>(__builtin_shufflevector(packed, packed, 0, 1));
    return reinterpret_cast<Lanes>(_mm512_maskz_cvtepu8_epi64(0xFF, first));
  }

  [[PLYGROUND_AVX512]] static Lanes cost_of(Lanes squares, int each) {
    const __m512i counts = _mm512_popcnt_epi64(reinterpret_cast<__m512i>(squares));
    return reinterpret_cast<Lanes>(_mm512_mullo_epi16(counts, _mm512_set1_epi64(each)));
  }

  [[PLYGROUND_AVX512]] static __m128i narrowed(Lanes lanes) {
    return _mm512_maskz_cvtepi64_epi16(0xFF, reinterpret_cast<__m512i>(lanes));
  }

  template <int Step>
  [[PLYGROUND_AVX512]] static void add_flips(Lanes& flips, Lanes placed, Lanes own,
                                             Lanes passable) {
    const Runs<Lanes> runs(placed, passable, Step);
    flips |= (runs.up << Step & own) != 0 ? runs.up : Lanes{};
    flips |= (runs.down >> Step & own) != 0 ? runs.down : Lanes{};
  }

  Lanes movers_;
  Lanes others_;
  Lanes replies_;
  __m128i costs_;
  int size_;
};

#endif

}  // namespace ply::othello::engine
