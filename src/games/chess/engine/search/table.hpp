#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>

#include "ai/pages.hpp"
#include "games/chess/engine/search/value.hpp"
#include "rules/move.hpp"

namespace ply::chess::engine {

/// What a value says of the true one. Exact is both Upper and Lower.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What an earlier search found in a position.
struct TableEntry {
  Move move = Move::None;  // may be illegal, since two positions can share a slot
  Value value = kNoValue;
  Value evaluation = kNoValue;
  int depth = 0;
  Bound bound = Bound::None;
  bool was_principal = false;

  bool at_least() const { return bound == Bound::Lower || bound == Bound::Exact; }
  bool at_most() const { return bound == Bound::Upper || bound == Bound::Exact; }
  /// Whether the true value lies on the same side of `mark` as this one.
  bool decides(Value mark) const { return value >= mark ? at_least() : at_most(); }
};

/// The transposition table, which all threads share without locks.
class Table {
 public:
  /// Keeps the contents when the size is the same. Throws MemoryLimitError.
  void prepare(std::int64_t mebibytes, const std::stop_token& stop);
  void clear();
  /// Ages what is stored. What was stored under another `salt` is no longer found.
  void begin_search(std::uint64_t salt);

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket_of(hash)); }
  /// `ply` is the distance from the root, from which mates are counted.
  std::optional<TableEntry> find(std::uint64_t hash, int ply) const;
  void store(std::uint64_t hash, int ply, TableEntry table_entry);

  /// The share that this search has written, from a sample.
  double fill() const;

 private:
  static constexpr std::size_t kSlots = 3;

  /// Half a cache line. A check mixes the hash with its entry, so a torn pair matches nothing.
  struct alignas(32) Bucket {
    std::array<std::atomic<std::uint64_t>, kSlots> entries;
    std::array<std::atomic<std::uint16_t>, kSlots> checks;
  };

  Bucket& bucket_of(std::uint64_t hash) const {
    return buckets_[((hash >> 32) * buckets_.size()) >> 32];
  }
  std::uint16_t check_of(std::uint64_t hash, std::uint64_t entry) const;

  Pages pages_;
  std::span<Bucket> buckets_;
  std::uint64_t salt_ = 0;
  int age_ = 0;
  bool used_ = false;
};

}  // namespace ply::chess::engine
