#include "games/chess/engine/search/search_tracer.hpp"

#include <utility>

namespace ply::chess::engine {

static_assert(kMate == kWin && kUnbounded == kInfinity);

void SearchTracer::enter(Move move, int ply, int depth, Value alpha, Value beta,
                         std::uint64_t nodes, bool reduced) {
  // The search narrows an open window to the fastest mates, which shuts out no value.
  if (beta - alpha > 1) {
    if (alpha <= mated_in(ply)) alpha = -kUnbounded;
    if (beta > mate_in(ply + 1)) beta = kUnbounded;
  }
  recorder_->enter(move, std::min(depth, kMaxPly - 1), alpha, beta,
                   {.counted = std::exchange(nodes_, nodes) != nodes, .reduced = reduced});
}

void SearchTracer::close(const Board& board, int moves_seen, MovePicker& picker, bool cut,
                         Omission hidden) {
  std::size_t spared = 0;
  while (cut && picker.next() != Move::None) ++spared;
  if (hidden != Omission::None)
    recorder_->prune(hidden, board.moves().size() - moves_seen - spared);
  if (cut) recorder_->cut(spared);
}

}  // namespace ply::chess::engine
