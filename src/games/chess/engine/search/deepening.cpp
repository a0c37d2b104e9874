#include "games/chess/engine/search/deepening.hpp"

#include <functional>
#include <utility>

namespace ply::chess::engine {
namespace {

/// An edge of a window that has reached the mates opens all the way.
Value bounded(Value edge) {
  if (!is_mate(edge)) return edge;
  return edge > 0 ? kUnbounded : -kUnbounded;
}

/// Highest first, and equals in the order that they had. An insertion sort, as few moves shift.
template <class Key>
void rank_by(std::span<RootMove> moves, Key RootMove::* key) {
  for (auto next = moves.begin(); next != moves.end(); ++next) {
    std::rotate(std::ranges::upper_bound(moves.begin(), next, (*next).*key, std::greater{}, key),
                next, next + 1);
  }
}

}  // namespace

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
    rank_by(all.first(line + 1), &RootMove::value);
  }
  // A move that took long to refute is the likeliest to come good.
  rank_by(all.subspan(lines_), &RootMove::nodes);
  return true;
}

/// Aspiration: a narrow window around the last value is quick, and is widened while it misses.
void Deepening::find_best(std::span<RootMove> moves, int depth) {
  const Value last = moves.front().value;
  const bool aspires = depth >= 4 && !is_mate(last);
  int width = aspires ? 16 + std::abs(last) / 24 : 2 * kUnbounded;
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
      shortened = std::abs(value) < 1250 ? std::min(shortened + 1, 2) : 0;
    }
  }
}

}  // namespace ply::chess::engine
