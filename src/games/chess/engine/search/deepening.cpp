#include "games/chess/engine/search/deepening.hpp"

#include <functional>
#include <utility>

namespace ply::chess::engine {

Deepening::Deepening(Searcher& searcher, const Budget& budget, std::vector<RootMove> moves,
                     int lines)
    : searcher_(searcher),
      budget_(budget),
      moves_(std::move(moves)),
      lines_(std::min<std::size_t>(lines, moves_.size())) {}

bool Deepening::finish_depth(int depth) {
  const std::span all(moves_);
  for (std::size_t line = 0; line < lines_; ++line) {
    find_best(all.subspan(line), depth);
    if (budget_.stopped()) return false;
    std::ranges::stable_sort(all.first(line + 1), std::greater{}, &RootMove::value);
  }
  // A move that took long to refute is the likeliest to come good.
  std::ranges::stable_sort(all.subspan(lines_), std::greater{}, &RootMove::nodes);
  return true;
}

/// Aspiration: a narrow window around the last value is quick, and is widened while it misses.
void Deepening::find_best(std::span<RootMove> moves, int depth) {
  const Value last = moves.front().value;
  const bool aspires = depth >= 4 && !is_mate(last);
  int width = aspires ? 14 + std::abs(last) / 24 : 2 * kUnbounded;
  const auto bounded = [](Value value) {
    return is_mate(value) ? (value > 0 ? kUnbounded : -kUnbounded) : value;
  };
  Value alpha = bounded(last - width);
  Value beta = bounded(last + width);
  int shortened = 0;
  while (true) {
    const Value value = searcher_.search_root(moves, std::max(depth - shortened, 1), alpha, beta);
    if (budget_.stopped() || (value > alpha && value < beta)) return;
    width += width / 2;
    if (value <= alpha) {
      if (!is_mate(beta)) beta = (alpha + beta) / 2;
      alpha = bounded(value - width);
      shortened = 0;
    } else {
      beta = bounded(value + width);
      // A move that is better than hoped needs less proof, unless it is about to mate.
      shortened = std::abs(value) < 1000 ? std::min(shortened + 1, 2) : 0;
    }
  }
}

}  // namespace ply::chess::engine
