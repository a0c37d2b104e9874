#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ai/limits.hpp"
#include "games/chess/board.hpp"

namespace ply::chess::engine {

/// Finds the shortest mate within so many moves, or proves that there is none. It leaves out no
/// move that could matter, so unlike the main search it misses nothing, and sees less far.
class MateSearch {
 public:
  /// The mate must begin with one of `first_moves`. `budget` must outlive the search.
  MateSearch(const Position& position, std::vector<Move> first_moves, int most_moves,
             Budget& budget);

  /// Goes on until it is finished, has visited `nodes` in all, or the budget interrupts it.
  void run(std::uint64_t nodes);

  bool finished() const { return mate_ || moves_ > most_moves_; }
  /// With the longest defence, as far as the budget allowed.
  const std::optional<Variation>& mate() const { return mate_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  /// What is proved of a position with the attacker to move.
  struct Entry {
    std::uint64_t key = 0;
    Move move = Move::None;  // mates in `mates_in`
    std::uint8_t mates_in = 0;
    std::uint8_t fails_in = 0;
  };

  // `moves` is how many the attacker has left. Once interrupted, they answer that there is no mate.
  Move mating_move(const Board& board, int moves);
  Move first_that_mates(const Board& board, std::span<const Move> candidates, int moves);
  bool is_lost(const Board& board, int moves);

  bool is_drawn(const Board& board) const;
  std::optional<Board> visit(const Board& board, Move move);
  std::vector<Move> line_after(Move first);

  Board root_;
  std::vector<Move> first_moves_;
  int most_moves_;
  Budget* budget_;
  std::vector<std::uint64_t> seen_twice_;
  std::vector<Entry> table_;
  std::vector<Move> defences_;  // the last that held, for each number of moves left
  int moves_ = 1;               // no shorter mate exists
  std::uint64_t nodes_ = 0;
  std::uint64_t node_limit_ = 0;
  bool interrupted_ = false;
  std::optional<Variation> mate_;
};

}  // namespace ply::chess::engine
