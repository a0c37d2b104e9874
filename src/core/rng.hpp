#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace ply {

/// Scrambles 64 bits (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// The seed of an independent stream, such as one game of a match.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t stream) {
  return mix(mix(seed) + stream + 1);
}

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Rng {
 public:
  constexpr explicit Rng(std::uint64_t seed) : state_(mix(seed)) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  /// From 0 up to but excluding `count`, which is below 2^32.
  constexpr std::size_t below(std::size_t count) { return ((next() >> 32) * count) >> 32; }

  /// From 0 up to but excluding 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class List>
  constexpr auto pick(const List& list) {
    return list[below(list.size())];
  }

  /// An index, each with a chance in proportion to its weight.
  template <class List>
  constexpr std::size_t weighted(const List& weights) {
    double total = 0;
    for (const double weight : weights) total += weight;
    double left = unit() * total;
    std::size_t index = 0;
    while (index + 1 < weights.size() && (left -= weights[index]) >= 0) ++index;
    return index;
  }

  template <class List>
  constexpr void shuffle(List& list) {
    for (std::size_t size = list.size(); size > 1; --size) {
      std::swap(list[size - 1], list[below(size)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ply
