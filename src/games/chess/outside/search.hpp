#pragma once

#include "ai/player.hpp"
#include "games/chess/outside/connection.hpp"

namespace ply::chess::outside {

/// Has a synchronised engine search `position`, and returns its legal move.
/// Throws EngineFailure, or Abandoned with the engine told to stop.
Decision search(Connection& engine, const Position& position, const Limits& limits,
                const SearchControl& control, double patience_seconds);

}  // namespace ply::chess::outside
