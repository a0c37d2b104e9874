#pragma once

#include <cstdint>

#include "core/rng.hpp"
#include "games/chess/engine/evaluation/endings.hpp"
#include "games/chess/engine/search/value.hpp"

namespace ply::chess::engine {

/// How a weakened engine misjudges positions.
struct EvalNoise {
  int knowledge = 100;  // the percentage that it sees of all but material
  int noise = 0;        // the most that chance adds or takes away
  std::uint64_t seed = 0;

  bool active() const { return knowledge < 100 || noise > 0; }
  /// Differs between any two EvalNoise values that change evaluations differently.
  std::uint64_t signature() const {
    return active() ? derive_seed(seed, 101 * noise + knowledge) : 0;
  }

  Value applied_to(Value evaluation, const Board& board) const {
    const int material = score_for_material(material_lead(board));
    const auto chance = static_cast<int>(Rng(board.hash() ^ seed).below(2 * noise + 1));
    return material + (evaluation - material) * knowledge / 100 + chance - noise;
  }
};

}  // namespace ply::chess::engine
