#pragma once

#include <cstdint>
#include <string_view>

#include "ai/player_instance.hpp"
#include "core/rng.hpp"
#include "games/catalog.hpp"

namespace ply::test {

/// An unfinished position after up to `most_plies` random moves.
inline Position random_position(const GameModule& game, Rng& rng, std::size_t most_plies) {
  Position position = game.start_position();
  for (std::size_t plies = rng.below(most_plies + 1); plies > 0; --plies) {
    const Position next = position.after(rng.pick(position.legal_moves()));
    if (!next.outcome()) position = next;
  }
  return position;
}

/// What a fresh player decides.
inline Decision decide(const GameModule& game, const Position& position, std::string_view spec,
                       std::uint64_t seed = 1) {
  return PlayerInstance().decide(position, game.parse_player(spec), {.seed = seed});
}

}  // namespace ply::test
