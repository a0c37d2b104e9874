#include "games/chess/engine/search/mate_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ply::chess::engine {
namespace {

std::size_t mate_table_size(int most_moves) {
  return std::size_t{1} << std::min(4 * most_moves, 20);
}

}  // namespace

MateSearch::MateSearch(const Position& position, std::vector<Move> first_moves, int most_moves,
                       Budget& budget)
    : root_(position.state<Board>()),
      first_moves_(std::move(first_moves)),
      most_moves_(most_moves),
      budget_(&budget),
      table_(mate_table_size(most_moves)),
      defences_(most_moves + 1, Move::None) {
  // A shortest mate repeats none of its own positions, so only the game's can draw it.
  const auto earlier = position.earlier_hashes();
  for (const std::uint64_t hash : earlier) {
    if (std::ranges::count(earlier, hash) >= 2) seen_twice_.push_back(hash);
  }
}

void MateSearch::run(std::uint64_t nodes) {
  node_limit_ = nodes;
  interrupted_ = false;
  while (!finished()) {
    const Move first = first_that_mates(root_, first_moves_, moves_);
    if (first != Move::None) {
      node_limit_ = UINT64_MAX;
      mate_ = {Score::win(2 * moves_ - 1), line_after(first)};
    } else if (interrupted_) {
      return;
    } else {
      ++moves_;
    }
  }
}

Move MateSearch::mating_move(const Board& board, int moves) {
  if (moves == 0 || is_drawn(board)) return Move::None;
  // Only near the fifty-move rule does the count tell positions apart.
  const int clock = board.halfmove_clock();
  const std::uint64_t key =
      board.hash() ^ (clock + 2 * moves > Board::kFiftyMovePlies ? mix(clock + 1) : 0);
  Entry& entry = table_[key & (table_.size() - 1)];
  if (entry.key == key && entry.mates_in > 0 && std::cmp_less_equal(entry.mates_in, moves))
    return entry.move;
  if (entry.key == key && std::cmp_greater_equal(entry.fails_in, moves)) return Move::None;

  const auto legal = board.moves();
  const Move move = first_that_mates(board, legal, moves);
  if (move == Move::None && interrupted_) return move;
  if (entry.key != key) entry = {key};
  (move == Move::None ? entry.fails_in : entry.mates_in) = static_cast<std::uint8_t>(moves);
  if (move != Move::None) entry.move = move;
  return move;
}

/// Tries first the moves that leave the fewest replies.
Move MateSearch::first_that_mates(const Board& board, std::span<const Move> candidates, int moves) {
  std::array<std::uint32_t, Board::kMaxMoves> ranked;
  std::size_t count = 0;
  for (const Move move : candidates) {
    const auto next = visit(board, move);
    if (!next) return Move::None;
    if (next->in_check() && !next->has_moves()) return move;
    if (moves > 1)
      ranked[count++] = static_cast<std::uint32_t>(next->count_moves() << 16) | code_of(move);
  }
  const std::span order(ranked.data(), count);
  std::ranges::sort(order);
  for (const std::uint32_t each : order) {
    const auto move = static_cast<Move>(each & 0xFFFF);
    if (is_lost(after(board, move), moves - 1)) return move;
    if (interrupted_) break;
  }
  return Move::None;
}

bool MateSearch::is_lost(const Board& board, int moves) {
  auto replies = board.moves();
  if (replies.empty()) return board.in_check();
  if (is_drawn(board)) return false;
  const auto loses = [&](Move reply) {
    const auto next = visit(board, reply);
    if (next && mating_move(*next, moves) != Move::None) return true;
    if (!interrupted_) defences_[moves] = reply;
    return false;
  };
  const Move tried = defences_[moves];
  if (replies.contains(tried) && !loses(tried)) return false;
  for (const bool captures : {true, false}) {
    for (const Move reply : replies) {
      if (reply != tried && board.is_capture(reply) == captures && !loses(reply)) return false;
    }
  }
  return true;
}

bool MateSearch::is_drawn(const Board& board) const {
  return board.halfmove_clock() >= Board::kFiftyMovePlies || !board.can_win(root_.side_to_move()) ||
         std::ranges::count(seen_twice_, board.hash()) > 0;
}

std::optional<Board> MateSearch::visit(const Board& board, Move move) {
  interrupted_ = interrupted_ || nodes_ >= node_limit_ || budget_->interrupted();
  if (interrupted_) return std::nullopt;
  ++nodes_;
  return after(board, move);
}

std::vector<Move> MateSearch::line_after(Move first) {
  std::vector line{first};
  Board board = after(root_, first);
  // The mate is the shortest, so at each turn some reply allows none that is sooner.
  for (int moves = moves_ - 1; moves > 0; --moves) {
    const auto replies = board.moves();
    const auto* const longest = std::ranges::find_if(replies, [&](Move reply) {
      return mating_move(after(board, reply), moves - 1) == Move::None;
    });
    if (longest == replies.end()) break;
    board.play(*longest);
    const Move move = mating_move(board, moves);
    if (interrupted_ || move == Move::None) break;
    line.insert(line.end(), {*longest, move});
    board.play(move);
  }
  return line;
}

}  // namespace ply::chess::engine
