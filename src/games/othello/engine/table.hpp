#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>

#include "games/othello/engine/weights.hpp"

namespace ply::othello::engine {

inline constexpr int kNoSquare = kSquareCount;

/// How thoroughly a position is searched.
struct Effort {
  /// The caution with which nothing is pruned on a guess.
  static constexpr int kCertain = 3;

  /// Discs to be placed: passes are free. A search to the end has one for each empty square.
  int depth = 0;
  int caution = 0;

  constexpr int rank() const { return depth * (kCertain + 1) + caution; }
  bool operator==(const Effort&) const = default;
};

/// What a search found out about a position.
struct Finding {
  std::int16_t lower = -kBestValue;
  std::int16_t upper = kBestValue;
  std::uint16_t rank = 0;  // of its Effort
  std::uint8_t square = kNoSquare;
  std::uint8_t age = 0;
};

/// Two independent hashes of a position: one finds its bucket, and the other tells it apart there.
struct Key {
  Key() = default;
  explicit Key(Discs discs) {
    std::uint64_t mover = discs.mover * 0x9E3779B97F4A7C15;
    std::uint64_t other = discs.other * 0xBF58476D1CE4E5B9;
    mover ^= mover >> 32;
    other ^= other >> 32;
    place = (mover + other) * 0x94D049BB133111EB >> 32;
    check = mover ^ std::rotl(other, 16);
  }

  std::uint64_t place;
  std::uint64_t check;
};

/// The transposition table, which threads share without locks: an entry torn by two of them fails
/// its check.
class Table {
 public:
  struct Entry {
    std::atomic<std::uint64_t> sealed;  // the key's check, XOR the finding
    std::atomic<std::uint64_t> finding;
  };
  struct alignas(64) Bucket : std::array<Entry, 4> {};

  Table() = default;
  explicit Table(std::span<Bucket> zeroed) : buckets_(zeroed) {}

  void clear();
  /// Lets what is stored from now on push out all that is there.
  void grow_older() { ++age_; }
  /// The share of the entries that the latest search wrote, from 0 to 1.
  double fill() const;

  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  /// Of an unknown position, a finding that says nothing.
  Finding find(Key key) const {
    for (const Entry& entry : bucket(key)) {
      const std::uint64_t bits = entry.finding.load(std::memory_order_relaxed);
      if ((entry.sealed.load(std::memory_order_relaxed) ^ bits) == key.check) {
        return std::bit_cast<Finding>(bits);
      }
    }
    return {};
  }

  /// `value` came from a search between `alpha` and `beta`, in which `square` did best.
  void store(Key key, Effort effort, int alpha, int beta, int value, int square) {
    Finding found{.lower = static_cast<std::int16_t>(value > alpha ? value : -kBestValue),
                  .upper = static_cast<std::int16_t>(value < beta ? value : kBestValue),
                  .rank = static_cast<std::uint16_t>(effort.rank()),
                  .square = static_cast<std::uint8_t>(square),
                  .age = age_};
    Entry* victim = nullptr;
    int least_worth = 1 << 20;
    for (Entry& entry : bucket(key)) {
      const std::uint64_t bits = entry.finding.load(std::memory_order_relaxed);
      const auto old = std::bit_cast<Finding>(bits);
      if ((entry.sealed.load(std::memory_order_relaxed) ^ bits) == key.check) {
        if (old.rank > found.rank) return;
        if (value <= alpha && old.square != kNoSquare) found.square = old.square;
        if (old.rank == found.rank && old.lower <= found.upper && old.upper >= found.lower) {
          found.lower = std::max(found.lower, old.lower);
          found.upper = std::min(found.upper, old.upper);
        }
        victim = &entry;
        break;
      }
      const int worth = old.rank + (old.age == age_ ? 1024 : 0);
      victim = worth < least_worth ? &entry : victim;
      least_worth = std::min(worth, least_worth);
    }
    const auto bits = std::bit_cast<std::uint64_t>(found);
    victim->sealed.store(key.check ^ bits, std::memory_order_relaxed);
    victim->finding.store(bits, std::memory_order_relaxed);
  }

 private:
  Bucket& bucket(Key key) const { return buckets_[key.place * buckets_.size() >> 32]; }

  std::span<Bucket> buckets_;
  std::uint8_t age_ = 1;
};

}  // namespace ply::othello::engine
