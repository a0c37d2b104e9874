#pragma once

#include <vector>

#include "games/chess/board.hpp"
#include "games/chess/tune/self_play.hpp"

// What the positions of self-play games should be worth.
namespace ply::chess::engine {

/// The value at which the odds were e to 1 in these games, whatever evaluation played them.
double fitted_scale(const SelfPlayFile& file);

/// White's expected score before each turn, as the rest of the game shows it: TD(lambda). The
/// result alone would blame an early position for a blunder fifty moves later. `hindsight` is the
/// share of each target that comes from the next.
std::vector<float> targets_of(const SelfPlayGame& game, double scale, double hindsight);

/// Whether an evaluation can be expected to foresee the search: no check, capture or rout.
bool is_worth_learning(const Board& board, SelfPlayGame::ScoredMove turn);

/// Whether a game is kept from the fit, to test it.
constexpr bool is_held_out(std::size_t game_number) { return game_number % 50 == 19; }

}  // namespace ply::chess::engine
