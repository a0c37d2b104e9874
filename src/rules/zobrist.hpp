#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/rng.hpp"

namespace ply {

/// One random key for each feature that a position can have. A position's hash is the XOR of the
/// keys of its features, so a move updates it by XOR-ing the few that change.
template <std::size_t Count>
constexpr std::array<std::uint64_t, Count> zobrist_keys(std::uint64_t seed) {
  Rng rng(seed);
  std::array<std::uint64_t, Count> keys{};
  for (auto& key : keys) key = rng.next();
  return keys;
}

}  // namespace ply
