#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/report.hpp"
#include "games/chess/board.hpp"
#include "games/chess/engine/evaluation/lone_king.hpp"
#include "rules/position.hpp"

namespace ply::chess::engine {

/// The distance to mate of every position of a bishop and one more minor piece against a bare king.
/// These mates are too long for a small search to find within fifty moves. It is worked out
/// backwards from the mates, a move at a time, and takes 6 MB.
class MateTable {
 public:
  /// The piece beside the bishop, on a board that a table covers.
  static std::optional<PieceType> partner_on(const Board& board);

  explicit MateTable(PieceType partner);

  PieceType partner() const { return partner_; }
  bool complete() const { return complete_; }
  /// Adds the mates that are one move longer, in a few milliseconds.
  void deepen();

  /// Plies to mate with best play, whatever the fifty-move count; none for a draw. The table must
  /// be complete, and cover the board or one from which a capture led to it.
  std::optional<int> plies_to_mate(const Board& board) const;
  /// A legal move of a covered position, with its exact score and the best play after it.
  Variation variation(const Position& position, Move move) const;
  /// Lower for a better move of the side to move.
  int rank_of_move(const Position& position, Move move) const;

 private:
  struct Placing;

  Hunters hunters_at(const Placing& placing) const;
  void spread_wins(const Placing& placing, Bitboard doomed);

  PieceType partner_;
  // One item for each placing of the hunters.
  std::vector<Bitboard> won_;      // where the bare king loses with the hunters to move
  std::vector<Bitboard> doomed_;   // and with itself to move
  std::vector<Bitboard> reached_;  // from where a move of the hunters reaches a doomed square
  std::vector<PerSquare<std::uint8_t>> moves_to_mate_;  // the hunters to move; 0 for no mate
  int depth_ = 0;
  bool complete_ = false;
};

}  // namespace ply::chess::engine
