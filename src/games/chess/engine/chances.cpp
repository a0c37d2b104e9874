#include "games/chess/engine/chances.hpp"

#include <cmath>

#include "ai/tune/fit.hpp"
#include "games/chess/engine/search/value.hpp"

namespace ply::chess::engine {
namespace {

// Fitted to the engine's games against itself; docs/chess-engine.md has the method.
constexpr double kLeadThatWinsHalf = 120;
constexpr double kSpreadOfWins = 100;

int wins_per_thousand(int lead) {
  return static_cast<int>(
      std::lround(1000 * tune::expected_score(lead - kLeadThatWinsHalf, kSpreadOfWins)));
}

}  // namespace

Chances chances_of(const Score& score) {
  if (score.kind == Score::Kind::Win) return {.win = 1000};
  if (score.kind == Score::Kind::Loss) return {.loss = 1000};
  if (score.proven()) return {.draw = 1000};
  const Value lead = value_reported_as(score.value.value_or(0));
  const int win = wins_per_thousand(lead);
  const int loss = wins_per_thousand(-lead);
  return {win, 1000 - win - loss, loss};
}

}  // namespace ply::chess::engine
