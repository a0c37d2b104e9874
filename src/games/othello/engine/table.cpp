#include "games/othello/engine/table.hpp"

namespace ply::othello::engine {

void Table::clear() {
  for (Bucket& bucket : buckets_) {
    for (Entry& entry : bucket) {
      entry.sealed.store(0, std::memory_order_relaxed);
      entry.finding.store(0, std::memory_order_relaxed);
    }
  }
  age_ = 1;
}

double Table::fill() const {
  const auto sample = buckets_.first(std::min<std::size_t>(buckets_.size(), 250));
  double used = 0;
  for (const Bucket& bucket : sample) {
    for (const Entry& entry : bucket) {
      const auto found = std::bit_cast<Finding>(entry.finding.load(std::memory_order_relaxed));
      if (found.rank > 0 && found.age == age_) used += 1.0 / static_cast<double>(bucket.size());
    }
  }
  return sample.empty() ? 0 : used / static_cast<double>(sample.size());
}

}  // namespace ply::othello::engine
