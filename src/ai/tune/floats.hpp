#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "platform/cpu.hpp"

// Arithmetic on rows of numbers, eight at a time. Each row's length is a multiple of kLanes. Call
// these inside platform::with_instructions to get the widest instructions.
namespace ply::tune {

inline constexpr std::size_t kLanes = 8;
using Lanes [[gnu::vector_size(kLanes * sizeof(float))]] = float;

inline Lanes load_lanes(const float* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

inline void store_lanes(float* first, Lanes lanes) { std::memcpy(first, &lanes, sizeof lanes); }

inline float sum_of(Lanes lanes) {
  lanes += __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3);
  lanes += __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5);
  return lanes[0] + lanes[1];
}

inline Lanes clamped(Lanes lanes, float least, float most) {
  const Lanes low = Lanes{} + least;
  const Lanes high = Lanes{} + most;
  lanes = lanes > low ? lanes : low;
  return lanes < high ? lanes : high;
}

/// To about one part in 500, by a guess from the exponent's bits and one step of Newton's method.
inline Lanes inverse_root(Lanes lanes) {
  using Bits [[gnu::vector_size(sizeof(Lanes))]] = std::int32_t;
  const auto guess = __builtin_bit_cast(Lanes, 0x5F3759DF - (__builtin_bit_cast(Bits, lanes) >> 1));
  return guess * (1.5F - 0.5F * lanes * guess * guess);
}

inline float dot(std::span<const float> row, const float* other) {
  Lanes sum{};
  for (std::size_t at = 0; at < row.size(); at += kLanes) {
    sum += load_lanes(&row[at]) * load_lanes(other + at);
  }
  return sum_of(sum);
}

inline void add_row(std::span<float> sums, const float* row, float factor = 1) {
  for (std::size_t at = 0; at < sums.size(); at += kLanes) {
    store_lanes(&sums[at], load_lanes(&sums[at]) + factor * load_lanes(row + at));
  }
}

}  // namespace ply::tune
