#pragma once

#include <cstdint>

namespace ply::chess::engine {

/// A middle-game and an end-game value in one word, so that one addition sums both.
class Tapered {
 public:
  constexpr Tapered() = default;
  constexpr Tapered(int early, int late) : both_(late * kLateUnit + early) {}

  constexpr int early() const { return static_cast<std::int32_t>(both_); }
  constexpr int late() const { return static_cast<int>((both_ - early()) >> 32); }

  constexpr void add(Tapered other, int times = 1) { both_ += other.both_ * times; }
  bool operator==(const Tapered&) const = default;

 private:
  static constexpr std::int64_t kLateUnit = std::int64_t{1} << 32;

  std::int64_t both_ = 0;
};

}  // namespace ply::chess::engine
