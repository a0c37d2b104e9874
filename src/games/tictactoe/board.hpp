#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "rules/game.hpp"

namespace ply::tictactoe {

/// A set of cells, a bit each:  0 1 2
///                              3 4 5
///                              6 7 8
using Cells = std::uint16_t;

inline constexpr int kCellCount = 9;
inline constexpr Cells kAllCells = 0777;
// An octal digit is a row.
inline constexpr std::array<Cells, 8> kLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Cells cell_bit(int cell) { return static_cast<Cells>(1U << cell); }
constexpr Move move_at(int cell) { return static_cast<Move>(cell); }
constexpr int cell_of(Move move) { return code_of(move); }

/// The cells of every complete line among `marks`.
inline Cells completed_lines(Cells marks) {
  static constexpr auto kCompleted = [] {
    std::array<Cells, kAllCells + 1> table{};
    for (Cells set = 0; set <= kAllCells; ++set) {
      for (const Cells line : kLines) {
        if ((set & line) == line) table[set] |= line;
      }
    }
    return table;
  }();
  return kCompleted[marks];
}

class Board {
 public:
  static constexpr std::size_t kMaxMoves = kCellCount;

  Board() = default;

  /// X must have as many marks as O, or one more.
  Board(Cells crosses, Cells noughts) {
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (crosses & cell_bit(cell)) mark(Side::First, cell);
      if (noughts & cell_bit(cell)) mark(Side::Second, cell);
    }
  }

  Side side_to_move() const { return side_; }
  std::uint64_t hash() const { return hash_; }
  Cells marks(Side side) const { return marks_[side]; }
  Cells empty_cells() const { return kAllCells & ~(marks_[Side::First] | marks_[Side::Second]); }
  int ply() const { return ply_; }
  int plies_left() const { return kCellCount - ply_; }

  std::optional<Side> at(int cell) const {
    for (const Side side : kSides) {
      if (marks_[side] & cell_bit(cell)) return side;
    }
    return std::nullopt;
  }

  /// Empty unless the last move won.
  Cells winning_cells() const { return completed_lines(marks_[opponent(side_)]); }

  MoveList<kMaxMoves> moves() const {
    MoveList<kMaxMoves> list;
    if (winning_cells()) return list;
    for (unsigned rest = empty_cells(); rest; rest &= rest - 1) {
      list.push_back(move_at(std::countr_zero(rest)));
    }
    return list;
  }

  std::optional<Outcome> outcome() const {
    if (winning_cells()) return Outcome{opponent(side_), Reason::Line};
    if (plies_left() == 0) return Outcome{std::nullopt, Reason::FullBoard};
    return std::nullopt;
  }

  void play(Move move) { mark(side_, cell_of(move)); }

  void play_null_move() { switch_sides(); }

 private:
  static constexpr auto kKeys = zobrist_keys<2 * kCellCount + 1>(3);

  void switch_sides() {
    side_ = opponent(side_);
    hash_ ^= kKeys.back();
  }

  void mark(Side side, int cell) {
    marks_[side] |= cell_bit(cell);
    hash_ ^= kKeys[2 * cell + static_cast<int>(side)];
    ++ply_;
    switch_sides();
  }

  std::uint64_t hash_ = 0;
  PerSide<Cells> marks_;
  std::uint8_t ply_ = 0;
  Side side_ = Side::First;
};

static_assert(BoundedLength<Board>);

}  // namespace ply::tictactoe
