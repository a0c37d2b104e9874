#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "games/connect4/bitboard.hpp"
#include "rules/game.hpp"

namespace ply::connect4 {

constexpr Move move_in(int column) { return static_cast<Move>(column); }
constexpr int column_of(Move move) { return code_of(move); }

class Board {
 public:
  static constexpr std::size_t kMaxMoves = kColumns;

  Side side_to_move() const { return side_; }
  std::uint64_t hash() const { return hash_; }
  int ply() const { return ply_; }
  int plies_left() const { return kCellCount - ply_; }

  Cells taken() const { return taken_; }
  Cells discs(Side side) const { return side == side_ ? mover_ : mover_ ^ taken_; }
  int height(int column) const { return std::popcount(taken_ & column_cells(column)); }

  /// Where a disc dropped by `move` comes to rest.
  Cells landing(Move move) const { return playable_cells(taken_) & column_cells(column_of(move)); }

  /// The empty cells that would give `side` four in a row, whether or not they can be played yet.
  Cells threats(Side side) const { return completing_cells(discs(side)) & (kAllCells ^ taken_); }

  /// Row 0 is the bottom.
  std::optional<Side> at(int column, int row) const {
    const Cells cell = cell_bit(column, row);
    if (!(taken_ & cell)) return std::nullopt;
    return (mover_ & cell) ? side_ : opponent(side_);
  }

  /// Empty unless the last move won.
  Cells winning_cells() const {
    Cells cells = 0;
    for (const int step : kDirections) {
      const Cells starts = four_starts(mover_ ^ taken_, step);
      for (int i = 0; i < 4; ++i) cells |= starts << (i * step);
    }
    return cells;
  }

  MoveList<kMaxMoves> moves() const {
    MoveList<kMaxMoves> list;
    if (won_) return list;
    for (int column = 0; column < kColumns; ++column) {
      if (!(taken_ & cell_bit(column, kRows - 1))) list.push_back(move_in(column));
    }
    return list;
  }

  std::optional<Outcome> outcome() const {
    if (won_) return Outcome{opponent(side_), Reason::Line};
    if (plies_left() == 0) return Outcome{std::nullopt, Reason::FullBoard};
    return std::nullopt;
  }

  void play(Move move) {
    const Cells cell = landing(move);
    mover_ |= cell;
    taken_ |= cell;
    hash_ ^= kKeys[2 * std::countr_zero(cell) + static_cast<int>(side_)];
    won_ = has_four(mover_);
    ++ply_;
    switch_sides();
  }

  void play_null_move() { switch_sides(); }

 private:
  static constexpr auto kKeys = zobrist_keys<2 * kColumns * kStride + 1>(4);

  void switch_sides() {
    mover_ ^= taken_;
    side_ = opponent(side_);
    hash_ ^= kKeys.back();
  }

  Cells mover_ = 0;
  Cells taken_ = 0;
  std::uint64_t hash_ = 0;
  std::uint8_t ply_ = 0;
  Side side_ = Side::First;
  bool won_ = false;
};

static_assert(BoundedLength<Board>);

}  // namespace ply::connect4
