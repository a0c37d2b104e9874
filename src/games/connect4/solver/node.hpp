#pragma once

#include <algorithm>
#include <bit>

#include "games/connect4/board.hpp"

namespace ply::connect4 {

// The solver's values are for the side to move: 0 for a draw, else 22 minus the discs that the
// winner has played at the end, negative for a loss.

/// The value, to the winner, of a game that ends after `plies`.
constexpr int win_after(int plies) { return (kCellCount + 2 - plies) / 2; }

/// What is known of a value: it lies from `lower` to `upper`.
struct Bounds {
  static constexpr int kLimit = win_after(1);

  int lower = -kLimit;
  int upper = kLimit;

  static constexpr Bounds exactly(int value) { return {value, value}; }
  /// What the answer `value` to "is it at least `target`?" proves.
  static constexpr Bounds from_answer(int value, int target) {
    return value >= target ? Bounds{.lower = value} : Bounds{.upper = value};
  }

  constexpr bool exact() const { return lower == upper; }
  constexpr bool answers(int target) const { return lower >= target || upper < target; }
  constexpr int answer(int target) const { return lower >= target ? lower : upper; }

  constexpr Bounds operator-() const { return {-upper, -lower}; }
  constexpr Bounds operator&(Bounds other) const {
    return {std::max(lower, other.lower), std::min(upper, other.upper)};
  }
  bool operator==(const Bounds&) const = default;
};

constexpr Cells lowest_cell(Cells cells) { return cells & -cells; }
constexpr bool several(Cells cells) { return (cells & (cells - 1)) != 0; }

/// An unfinished position, with the threats that every step of the search needs.
struct Node {
  Cells own = 0;  // the discs of the side to move
  Cells other = 0;
  Cells own_threats = 0;  // empty cells that would make four
  Cells other_threats = 0;
  int ply = 0;

  static constexpr Node of(Cells own, Cells other) {
    const Cells empty = kAllCells ^ own ^ other;
    return {own, other, completing_cells(own) & empty, completing_cells(other) & empty,
            std::popcount(own | other)};
  }
  static Node of(const Board& board) {
    return of(board.discs(board.side_to_move()), board.discs(opponent(board.side_to_move())));
  }

  constexpr Cells taken() const { return own | other; }
  constexpr Cells playable() const { return playable_cells(taken()); }
  /// Where a disc dropped in `column` comes to rest; none if it is full.
  constexpr Cells landing(int column) const { return playable() & column_cells(column); }
  constexpr Cells winning_moves() const { return own_threats & playable(); }

  /// The moves after which the opponent cannot win at once.
  constexpr Cells safe_moves() const {
    const Cells blocks = playable() & other_threats;
    if (several(blocks)) return 0;
    return (blocks ? blocks : playable()) & ~(other_threats >> 1);
  }

  /// In each column, the mover's discs and a bit above the top disc: 49 bits, one to a position.
  constexpr Cells key() const { return own + taken() + kBottomRow; }

  /// A key that a position shares with its mirror image.
  constexpr Cells mirror_key() const { return std::min(key(), mirrored(key())); }

  /// `threats` are the mover's once `cell` is played.
  constexpr Node after(Cells cell, Cells threats) const {
    return {other, own | cell, other_threats & ~cell, threats, ply + 1};
  }
  constexpr Node after(Cells cell) const {
    return after(cell, completing_cells(own | cell) & (kAllCells ^ taken() ^ cell));
  }

  /// What one ply of each side shows. Unless it is exact, there is a safe move and no winning one.
  constexpr Bounds static_bounds() const {
    if (winning_moves()) return Bounds::exactly(win_after(ply + 1));
    if (ply == kCellCount) return Bounds::exactly(0);
    if (!safe_moves()) return Bounds::exactly(-win_after(ply + 2));
    return {-win_after(ply + 4), win_after(ply + 3)};
  }
};

}  // namespace ply::connect4
