#include "games/connect4/solver/bounds_table.hpp"

#include <cstring>

namespace ply::connect4 {

void BoundsTable::clear() const {
  if (buckets_.empty()) return;
  std::memset(static_cast<void*>(buckets_.data()), 0, buckets_.size_bytes());
}

double BoundsTable::fill() const {
  const auto sample = buckets_.first(std::min<std::size_t>(buckets_.size(), 250));
  double used = 0;
  double all = 0;
  for (const Bucket& bucket : sample) {
    for (const auto& entry : bucket.entries) {
      used += entry.load(std::memory_order_relaxed) ? 1 : 0;
      ++all;
    }
  }
  return used / std::max(all, 1.0);
}

}  // namespace ply::connect4
