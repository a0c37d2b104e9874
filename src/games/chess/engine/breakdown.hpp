#pragma once

#include <memory>

#include "ai/breakdown.hpp"
#include "games/chess/engine/network/network.hpp"

namespace ply::chess::engine {

/// The engine's evaluation, term by term. With no network, it is the classic one. `knowledge` is
/// the handicap of that name.
///
/// Material and squares lie on their pieces. The other terms belong to no one piece, so a piece's
/// heat is how much of the term would go if it were taken off the board.
Breakdown engine_breakdown(const Board& board, const std::shared_ptr<const Network>& network,
                           int knowledge);

}  // namespace ply::chess::engine
