#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>

#include "games/connect4/solver/node.hpp"

namespace ply::connect4 {

/// What has been proven of positions, in memory that it does not own. An entry is one word that
/// holds its whole key, so threads can share a table without locks and a hit is never false.
class BoundsTable {
 public:
  struct alignas(32) Bucket {
    std::array<std::atomic<std::uint64_t>, 4> entries;
  };

  BoundsTable() = default;
  explicit BoundsTable(std::span<Bucket> zeroed) : buckets_(zeroed) {}

  void prefetch(Cells key) const { __builtin_prefetch(&bucket(key)); }

  Bounds find(Cells key) const {
    std::uint64_t found = 0;
    for (const auto& slot : bucket(key).entries) {
      const std::uint64_t entry = slot.load(std::memory_order_relaxed);
      found = (entry & kKeyMask) == key ? entry : found;
    }
    return {field(found, kLowerShift) - Bounds::kLimit, Bounds::kLimit - field(found, kUpperShift)};
  }

  /// Adds to what is known of `key`, or replaces the entry of the bucket that took the least work.
  void store(Cells key, Bounds bounds, std::uint64_t nodes) const {
    auto& entries = bucket(key).entries;
    // Each way is ranked by a number that ends in its index; the key's own comes first.
    std::uint64_t least = ~std::uint64_t{0};
    for (std::size_t way = 0; way < entries.size(); ++way) {
      const std::uint64_t entry = entries[way].load(std::memory_order_relaxed);
      least = std::min(least, ((entry & kKeyMask) == key ? 0 : (entry & ~kKeyMask) | 4) | way);
    }
    auto& slot = entries[least & 3];
    const std::uint64_t present = slot.load(std::memory_order_relaxed);
    const std::uint64_t old = (present & kKeyMask) == key ? present : 0;
    const auto raised = [old](int shift, int value) {
      return static_cast<std::uint64_t>(std::max(field(old, shift), value)) << shift;
    };
    const int work = std::min(kMostWork, (64 - std::countl_zero(nodes)) / 2);
    slot.store(key | raised(kLowerShift, Bounds::kLimit + bounds.lower) |
                   raised(kUpperShift, Bounds::kLimit - bounds.upper) | raised(kWorkShift, work),
               std::memory_order_relaxed);
  }

  void clear() const;
  /// From 0 to 1, by a sample.
  double fill() const;

 private:
  static constexpr int kLowerShift = kColumns * kStride;
  static constexpr int kUpperShift = kLowerShift + 6;
  static constexpr int kWorkShift = kUpperShift + 6;
  static constexpr int kMostWork = 7;
  static constexpr std::uint64_t kKeyMask = (std::uint64_t{1} << kLowerShift) - 1;

  static constexpr int field(std::uint64_t entry, int shift) {
    return static_cast<int>((entry >> shift) & 63);
  }

  Bucket& bucket(Cells key) const {
    return buckets_[((key * 0x9E3779B97F4A7C15) >> 32) * buckets_.size() >> 32];
  }

  std::span<Bucket> buckets_;
};

}  // namespace ply::connect4
