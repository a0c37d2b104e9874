#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "games/connect4/solver/move_order.hpp"

namespace ply::connect4 {

/// Improves the built-in weights by simultaneous perturbation: each position is searched with all
/// the weights nudged one way at random and then the opposite way, and they move towards the run
/// with fewer nodes. Unlike a fit to the best move of each node, this sees what the table saves.
/// `on_progress` comes once for each position. After a stop, it gives the weights so far.
OrderTable fit_order(int positions, std::uint64_t seed,
                     const std::function<void(double)>& on_progress,
                     const std::stop_token& stop = {});

/// The text of order_weights.cpp.
std::string order_weights_source(const OrderTable& weights);

}  // namespace ply::connect4
