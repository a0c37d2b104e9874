#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "arena/tournament.hpp"

namespace ply {

/// A set of well-mixed keys in a fixed 4 MB. Once it is full it still knows those that it has,
/// which are the ones most likely to recur.
class SeenKeys {
 public:
  static constexpr std::size_t kSlots = 1 << 20;
  static constexpr std::size_t kCapacity = kSlots / 4 * 3;

  /// False if it had the key already.
  bool insert(std::uint64_t key);

 private:
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(kSlots);  // 0 is empty
  std::size_t size_ = 0;
};

/// Counts games into the tallies of their pairings, with their pairs and repeats.
class Scorekeeper {
 public:
  void count(const SeriesGame& game, Tally& tally);

 private:
  struct HalfPair {
    int half_points;
    std::uint64_t fingerprint;
  };

  std::map<std::pair<std::size_t, int>, HalfPair> half_played_pairs_;  // by pairing and opening
  SeenKeys seen_;
};

}  // namespace ply
