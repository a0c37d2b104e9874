#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/connect4/solver/lookahead.hpp"

namespace ply::connect4 {

// A move's rank is a weighted count of the cells in each of its features, plus a weight for the
// cell that it takes and for its history in this search. `plyground-cli tune connect4 --order` fits
// the weights.

inline constexpr int kOrderFeatures = 14;
inline constexpr int kOrderCells = (kColumns / 2 + 1) * kRows;  // mirror images share a weight
inline constexpr int kHistorySlot = kOrderFeatures + kOrderCells;
inline constexpr int kOrderStages = 8;

using OrderWeights = std::array<std::int16_t, kHistorySlot + 1>;
using OrderTable = std::array<OrderWeights, kOrderStages>;
extern const OrderTable kOrderWeights;

/// What suits a move depends on the phase of the game, the side, and whether it must win.
constexpr int order_stage(int ply, int target) {
  constexpr int kSecondPhase = 24;
  return (ply < kSecondPhase ? 0 : 4) + 2 * (ply % 2) + (target > 0 ? 1 : 0);
}

/// For one side, how often each cell has lately been the move that answered a question. Keeping
/// to the same cells makes lines meet, so that the table answers more.
class CellHistory {
 public:
  int rank(const OrderWeights& weights, Cells cell) const {
    return weights[kHistorySlot] * shares_[std::countr_zero(cell)] / (kWhole / 8);
  }

  void note(Cells chosen, Cells offered) {
    for (; offered; offered &= offered - 1) {
      std::uint16_t& share = shares_[std::countr_zero(offered)];
      share = static_cast<std::uint16_t>(share - share / kMemory);
    }
    shares_[std::countr_zero(chosen)] += kWhole / kMemory;
  }

 private:
  static constexpr int kWhole = 4096;
  static constexpr int kMemory = 32;

  std::array<std::uint16_t, std::size_t{kColumns} * kStride> shares_{};
};

/// Where the weight of `cell` stands among the OrderWeights.
inline int order_slot(Cells cell) {
  static constexpr auto kSlots = [] {
    std::array<std::uint8_t, std::size_t{kColumns} * kStride> slots{};
    for (int bit = 0; bit < kColumns * kStride; ++bit) {
      const int from_edge = std::min(bit / kStride, kColumns - 1 - bit / kStride);
      slots[bit] = static_cast<std::uint8_t>(kOrderFeatures + from_edge * kRows + bit % kStride);
    }
    return slots;
  }();
  return kSlots[std::countr_zero(cell)];
}

template <CellSets B>
std::array<B, kOrderFeatures> order_features(const Node& node, const Lookahead<B>& move) {
  const B other = B{} | node.other;
  const B useful = move.threats & ~(node.other_threats << 1);
  const B own_promise = promising_cells(move.own, other) & ~move.threats;
  const B other_promise = promising_cells(other, move.own) & ~node.other_threats;
  return {useful & kOddRows,
          useful & kEvenRows,
          move.threats & move.playable,
          move.threats & (move.playable << 1),
          useful & (move.threats >> 1),
          move.safe_replies,
          move.other_fours,
          four_starts(move.own | move.claimed),
          own_promise & kOddRows,
          own_promise & kEvenRows,
          own_promise & move.playable,
          other_promise & kOddRows,
          other_promise & kEvenRows,
          other_promise & move.playable};
}

/// Higher is searched sooner. `feature(i)` gives the cells of the move's feature i.
inline int move_rank(const OrderWeights& weights, Cells cell, auto feature) {
  int rank = weights[order_slot(cell)];
#pragma GCC unroll 16
  for (int i = 0; i < kOrderFeatures; ++i) rank += weights[i] * std::popcount(feature(i));
  return rank;
}

inline int move_rank(const Node& node, Cells cell, int target) {
  const auto features = order_features(node, Lookahead<Cells>::of(node, cell));
  return move_rank(kOrderWeights[order_stage(node.ply, target)], cell,
                   [&](int i) { return features[i]; });
}

}  // namespace ply::connect4
