#include "match/match.hpp"

#include <algorithm>
#include <utility>

namespace ply {

Match::Match(Position start, std::span<const Move> moves)
    : moves_(moves.begin(), moves.end()), cursor_(moves.size()) {
  positions_.push_back(std::move(start));
  for (const Move move : moves) positions_.push_back(positions_.back().after(move));
}

GameSoFar Match::so_far() const {
  const auto played = moves().first(cursor_);
  return {positions_.front(), {played.begin(), played.end()}};
}

bool Match::play(Move move) {
  if (outcome() || !position().is_legal(move)) return false;
  drop_later_moves();
  positions_.push_back(position().after(move));
  moves_.push_back(move);
  ++cursor_;
  return true;
}

void Match::judge(Move move) {
  if (outcome() || play(move)) return;
  end({opponent(position().side_to_move()), Reason::IllegalMove});
  refused_ = move;
}

void Match::end(Outcome verdict) {
  if (outcome()) return;
  drop_later_moves();
  verdict_ = verdict;
}

void Match::seek(std::size_t ply) { cursor_ = std::min(ply, moves_.size()); }

std::optional<Outcome> Match::outcome_at(std::size_t ply) const {
  return verdict_ && ply == moves_.size() ? verdict_ : positions_[ply].outcome();
}

void Match::drop_later_moves() {
  rewritten_ = rewritten_ || !at_end();
  refused_.reset();
  moves_.resize(cursor_);
  positions_.erase(positions_.begin() + static_cast<std::ptrdiff_t>(cursor_) + 1, positions_.end());
  verdict_.reset();
}

}  // namespace ply
