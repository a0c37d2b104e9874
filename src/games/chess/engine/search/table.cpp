#include "games/chess/engine/search/table.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace ply::chess::engine {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr int kAges = 32;

/// A TableEntry in one word, which is 0 in an empty slot.
struct PackedEntry {
  Move move;
  std::int16_t value;
  std::int16_t evaluation;
  std::uint8_t depth_plus_one;
  std::uint8_t flags;  // five bits of age, one for was_principal, two of bound

  int age() const { return flags >> 3; }
  int searches_before(int now) const { return (now - age()) & (kAges - 1); }
};

/// Mates are stored as distances from their own position, which any path may reach.
Value mate_moved(Value value, int plies) {
  if (value == kNoValue || !is_mate(value)) return value;
  return value > 0 ? value + plies : value - plies;
}

}  // namespace

void Table::prepare(std::int64_t mebibytes, const std::stop_token& stop) {
  if (pages_.mebibytes() != mebibytes) {
    buckets_ = {};
    pages_ = {};
    pages_ = Pages(mebibytes, "tt_mb");
    buckets_ = pages_.as<Bucket>();
    used_ = false;
  }
  pages_.commit(stop);
}

void Table::clear() {
  if (used_) std::ranges::fill(pages_.as<std::uint64_t>(), 0);
  used_ = false;
  age_ = 0;
}

void Table::begin_search(std::uint64_t salt) {
  salt_ = salt;
  age_ = (age_ + 1) % kAges;
  used_ = true;
}

std::uint16_t Table::check_of(std::uint64_t hash, std::uint64_t entry) const {
  return static_cast<std::uint16_t>(hash ^ salt_ ^ ((entry * 0x9E3779B97F4A7C15) >> 48));
}

std::optional<TableEntry> Table::find(std::uint64_t hash, int ply) const {
  const Bucket& bucket = bucket_of(hash);
  for (std::size_t slot = 0; slot < kSlots; ++slot) {
    const std::uint64_t word = bucket.entries[slot].load(kRelaxed);
    if (bucket.checks[slot].load(kRelaxed) != check_of(hash, word) || word == 0) continue;
    const auto entry = std::bit_cast<PackedEntry>(word);
    return TableEntry{.move = entry.move,
                      .value = mate_moved(entry.value, -ply),
                      .evaluation = entry.evaluation,
                      .depth = entry.depth_plus_one - 1,
                      .bound = static_cast<Bound>(entry.flags & 3),
                      .was_principal = (entry.flags & 4) != 0};
  }
  return std::nullopt;
}

void Table::store(std::uint64_t hash, int ply, TableEntry table_entry) {
  // The position's own slot, or else the shallowest and oldest.
  Bucket& bucket = bucket_of(hash);
  std::size_t chosen = 0;
  int least_worth = std::numeric_limits<int>::max();
  for (std::size_t slot = 0; slot < kSlots; ++slot) {
    const std::uint64_t word = bucket.entries[slot].load(kRelaxed);
    const auto old = std::bit_cast<PackedEntry>(word);
    if (word != 0 && bucket.checks[slot].load(kRelaxed) == check_of(hash, word)) {
      const bool much_deeper =
          old.depth_plus_one > table_entry.depth + (table_entry.was_principal ? 6 : 4);
      if (much_deeper && old.age() == age_ && table_entry.bound != Bound::Exact) return;
      if (table_entry.move == Move::None) table_entry.move = old.move;
      chosen = slot;
      break;
    }
    const int worth = word == 0 ? -4 * kAges : old.depth_plus_one - 4 * old.searches_before(age_);
    if (worth < least_worth) {
      least_worth = worth;
      chosen = slot;
    }
  }

  const int flags =
      (age_ << 3) | (table_entry.was_principal ? 4 : 0) | static_cast<int>(table_entry.bound);
  const auto word = std::bit_cast<std::uint64_t>(
      PackedEntry{.move = table_entry.move,
                  .value = static_cast<std::int16_t>(mate_moved(table_entry.value, ply)),
                  .evaluation = static_cast<std::int16_t>(table_entry.evaluation),
                  .depth_plus_one = static_cast<std::uint8_t>(table_entry.depth + 1),
                  .flags = static_cast<std::uint8_t>(flags)});
  bucket.entries[chosen].store(word, kRelaxed);
  bucket.checks[chosen].store(check_of(hash, word), kRelaxed);
}

double Table::fill() const {
  constexpr std::size_t kSampled = 334;
  int written = 0;
  for (const Bucket& bucket : buckets_.first(kSampled)) {
    for (const auto& entry : bucket.entries) {
      const std::uint64_t word = entry.load(kRelaxed);
      if (word != 0 && std::bit_cast<PackedEntry>(word).age() == age_) ++written;
    }
  }
  return written / static_cast<double>(kSampled * kSlots);
}

}  // namespace ply::chess::engine
