#include "games/chess/tune/targets.hpp"

#include <cmath>

#include "ai/tune/fit.hpp"
#include "games/chess/engine/chances.hpp"
#include "games/chess/engine/search/tactics.hpp"

namespace ply::chess::engine {
namespace {

constexpr int kRout = 1850;
constexpr std::size_t kFewestGamesForScale = 200;
constexpr std::size_t kMostGamesForScale = 20'000;

}  // namespace

double fitted_scale(const SelfPlayFile& file) {
  if (file.games.size() < kFewestGamesForScale) return kPointsForOddsOfE;
  const auto games = std::span(file.games).first(std::min(file.games.size(), kMostGamesForScale));
  // Bisection, on whether the leader won more than was expected.
  double low = kPointsForOddsOfE / 4.0;
  double high = kPointsForOddsOfE * 4.0;
  while (high - low > 1) {
    const double scale = (low + high) / 2;
    double surprise = 0;
    for (const SelfPlayGame& game : games) {
      for (const auto [move, value] : game.turns) {
        if (std::abs(value) > kRout) continue;
        surprise += value * (game.result - tune::expected_score(value, scale));
      }
    }
    (surprise > 0 ? high : low) = scale;
  }
  return low;
}

std::vector<float> targets_of(const SelfPlayGame& game, double scale, double hindsight) {
  std::vector<float> targets(game.turns.size());
  double target = game.result;
  for (std::size_t turn = targets.size(); turn-- > 0;) {
    target = std::lerp(tune::expected_score(game.turns[turn].value, scale), target, hindsight);
    targets[turn] = static_cast<float>(target);
  }
  return targets;
}

bool is_worth_learning(const Board& board, SelfPlayGame::ScoredMove turn) {
  return !board.in_check() && !is_noisy(board, turn.move) && std::abs(turn.value) <= kRout;
}

}  // namespace ply::chess::engine
