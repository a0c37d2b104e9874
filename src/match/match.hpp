#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ai/player.hpp"
#include "core/position.hpp"

namespace ply {

/// The referee of one game: its moves, a cursor into them, and the result.
/// It knows nothing of threads, drawing or who the players are.
class Match {
 public:
  /// `moves` are legal. Like any record, they may play on past a draw by rule.
  explicit Match(Position start, std::span<const Move> moves = {});

  /// The position and the result at the cursor.
  const Position& position() const { return positions_[cursor_]; }
  std::optional<Outcome> outcome() const { return outcome_at(cursor_); }
  /// The result at the end of the moves, wherever the cursor is.
  std::optional<Outcome> final_outcome() const { return outcome_at(moves_.size()); }

  /// All moves, also those after the cursor. Move i is played from position_at(i).
  std::span<const Move> moves() const { return moves_; }
  const Position& position_at(std::size_t ply) const { return positions_[ply]; }
  /// The start, and the moves up to the cursor.
  GameSoFar so_far() const;
  std::size_t cursor() const { return cursor_; }
  bool at_end() const { return cursor_ == moves_.size(); }

  /// Plays at the cursor, dropping any later moves. False, and nothing changes, when the move is
  /// illegal or the game is over.
  bool play(Move move);

  /// Plays an AI's move. An illegal one loses the game.
  void judge(Move move);
  /// The illegal move that lost it.
  std::optional<Move> refused() const { return refused_; }

  /// Ends the game at the cursor, for a reason that is not on the board, unless it is over.
  void end(Outcome verdict);

  void seek(std::size_t ply);
  /// Whether play ever went on from an earlier move, dropping what had followed.
  bool rewritten() const { return rewritten_; }

 private:
  std::optional<Outcome> outcome_at(std::size_t ply) const;
  void drop_later_moves();

  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::size_t cursor_ = 0;
  std::optional<Outcome> verdict_;
  std::optional<Move> refused_;
  bool rewritten_ = false;
};

}  // namespace ply
