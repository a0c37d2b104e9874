#pragma once

#include <memory>

#include "games/chess/engine/network/network.hpp"
#include "games/chess/engine/search/eval_noise.hpp"

namespace ply::chess::engine {

/// The ways to search less, or more, than the depth says. Each can be left out to see its worth.
struct Techniques {
  bool null_move = true;
  bool reverse_futility = true;
  bool razoring = true;
  bool probcut = true;
  bool futility = true;
  bool late_move_pruning = true;
  bool exchange_pruning = true;
  bool reductions = true;
  bool extensions = true;

  bool operator==(const Techniques&) const = default;
};

/// How a search judges positions and chooses what to look at.
struct Style {
  /// None for the classic evaluation.
  std::shared_ptr<const Network> network = shipped_network();
  EvalNoise eval_noise;
  Techniques techniques;

  /// Differs between any two styles whose searches should not trust each other's results.
  std::uint64_t signature() const {
    std::uint64_t bits = eval_noise.signature() ^ (network ? network->checksum : 0);
    for (const bool used : std::bit_cast<std::array<bool, sizeof(Techniques)>>(techniques)) {
      bits = mix(bits + (used ? 0 : 1));
    }
    return bits;
  }
};

}  // namespace ply::chess::engine
