#include "ai/search/table.hpp"

#include <algorithm>
#include <limits>

namespace ply {

void TranspositionTable::prepare(std::int64_t mebibytes, const std::stop_token& stop) {
  if (mebibytes != pages_.mebibytes()) {
    *this = {};  // first, so that the old table does not count against the new
    pages_ = Pages(mebibytes, "tt_mb");
    buckets_ = pages_.as<Bucket>();
  }
  pages_.commit(stop);
}

void TranspositionTable::begin_search() {
  if (search_ == std::numeric_limits<decltype(TableEntry::search)>::max()) {
    for (Bucket& bucket : buckets_) {
      for (TableEntry& entry : bucket.entries) entry.search = 0;
    }
    search_ = 0;
    clear();
  }
  ++search_;
}

/// Shallow entries saved little work, and those of earlier moves are unlikely to come up again.
int TranspositionTable::worth(const TableEntry& entry) const {
  constexpr int kPliesLostEachSearch = 4;
  if (!in_use(entry)) return std::numeric_limits<int>::min();
  return entry.depth - kPliesLostEachSearch * static_cast<int>(search_ - entry.search);
}

void TranspositionTable::store(std::uint64_t key, int depth, Value value, Bound bound, Move move) {
  auto& entries = bucket_of(key).entries;
  TableEntry* slot = entries.data();
  for (TableEntry& entry : entries) {
    if (entry.key == key && in_use(entry)) {
      slot = &entry;
      if (move == Move::None) move = entry.move;
      break;
    }
    if (worth(entry) < worth(*slot)) slot = &entry;
  }
  *slot = {.key = key,
           .value = static_cast<std::int16_t>(value),
           .move = move,
           .search = static_cast<std::uint16_t>(search_),
           .depth = static_cast<std::uint8_t>(depth),
           .bound = bound};
}

double TranspositionTable::fill() const {
  const auto sample = buckets_.first(std::min<std::size_t>(buckets_.size(), 512));
  double used = 0;
  double all = 0;
  for (const Bucket& bucket : sample) {
    for (const TableEntry& entry : bucket.entries) {
      used += in_use(entry) ? 1 : 0;
      all += 1;
    }
  }
  return all > 0 ? used / all : 0;
}

}  // namespace ply
