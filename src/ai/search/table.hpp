#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stop_token>

#include "ai/pages.hpp"
#include "ai/search/value.hpp"
#include "rules/move.hpp"

namespace ply {

/// How a stored value relates to the true one.
enum class Bound : std::uint8_t { Exact, Lower, Upper };

/// A bounded memory of searched positions, found by Zobrist key.
class TranspositionTable {
 public:
  struct TableEntry {
    std::uint64_t key;
    std::int16_t value;
    Move move;
    std::uint16_t search;  // the number of the search that stored it
    std::uint8_t depth;
    Bound bound;
  };

  /// Keeps the contents when the size is unchanged. Throws MemoryLimitError.
  void prepare(std::int64_t mebibytes, const std::stop_token& stop);

  /// Ages the entries.
  void begin_search();
  /// Instant: the entries of earlier searches just count as empty from now on.
  void clear() { first_search_ = search_ + 1; }

  const TableEntry* find(std::uint64_t key) const {
    for (const TableEntry& entry : bucket_of(key).entries) {
      if (entry.key == key && in_use(entry)) return &entry;
    }
    return nullptr;
  }

  void store(std::uint64_t key, int depth, Value value, Bound bound, Move move);

  /// The share of the entries in use, from a sample.
  double fill() const;

 private:
  struct alignas(64) Bucket {  // one cache line
    std::array<TableEntry, 4> entries;
  };

  bool in_use(const TableEntry& entry) const { return entry.search >= first_search_; }
  int worth(const TableEntry& entry) const;

  Bucket& bucket_of(std::uint64_t key) const {
    return buckets_[((key >> 32) * buckets_.size()) >> 32];
  }

  Pages pages_;
  std::span<Bucket> buckets_;
  unsigned search_ = 0;
  unsigned first_search_ = 1;
};

}  // namespace ply
