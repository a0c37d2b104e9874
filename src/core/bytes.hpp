#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/rng.hpp"

// Whole numbers in binary files, with the lowest byte first on every processor.
namespace ply {

template <std::integral Number>
void append_bytes(std::string& bytes, Number number) {
  for (std::size_t index = 0; index < sizeof(Number); ++index) {
    bytes += static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * index));
  }
}

/// Takes a number off the front of `bytes`. Throws InputError when too few are left.
template <std::integral Number>
Number take_bytes(std::string_view& bytes) {
  if (bytes.size() < sizeof(Number)) throw InputError("it is cut short");
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < sizeof(Number); ++index) {
    bits |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
  }
  bytes.remove_prefix(sizeof(Number));
  return static_cast<Number>(bits);
}

/// What ends a file, for the bytes before it.
inline std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = 0;
  for (const unsigned char byte : bytes) sum = 33 * sum + byte + 1;
  return mix(sum);
}

}  // namespace ply
