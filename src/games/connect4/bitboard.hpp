#pragma once

#include <array>
#include <cstdint>

namespace ply::connect4 {

/// A set of cells. The spare bit above each column keeps shifted lines from wrapping round.
///
///    6 13 20 27 34 41 48   spare
///    5 12 19 26 33 40 47   row 5
///    4 11 18 25 32 39 46
///    3 10 17 24 31 38 45
///    2  9 16 23 30 37 44
///    1  8 15 22 29 36 43
///    0  7 14 21 28 35 42   row 0
using Cells = std::uint64_t;

inline constexpr int kColumns = 7;
inline constexpr int kRows = 6;
inline constexpr int kCellCount = kColumns * kRows;
inline constexpr int kStride = kRows + 1;

/// The distance in bits between neighbours: up, across, and along both diagonals.
inline constexpr std::array kDirections{1, kStride, kStride - 1, kStride + 1};

constexpr Cells cell_bit(int column, int row) { return Cells{1} << (column * kStride + row); }
constexpr Cells column_cells(int column) { return cell_bit(column, kRows) - cell_bit(column, 0); }

inline constexpr Cells kBottomRow = ((Cells{1} << (kColumns * kStride)) - 1) / ((1 << kStride) - 1);
inline constexpr Cells kAllCells = kBottomRow * column_cells(0);

/// The lowest bit of every four in a row along `step`.
constexpr Cells four_starts(Cells discs, int step) {
  const Cells pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

constexpr bool has_four(Cells discs) {
  return (four_starts(discs, kDirections[0]) | four_starts(discs, kDirections[1]) |
          four_starts(discs, kDirections[2]) | four_starts(discs, kDirections[3])) != 0;
}

/// The bits that would give `discs` four in a row; taken cells and spare bits are among them.
constexpr Cells completing_cells(Cells discs) {
  const auto along = [discs](int step) {
    const Cells two_below = (discs << step) & (discs << (2 * step));
    const Cells two_above = (discs >> step) & (discs >> (2 * step));
    return (two_below & ((discs << (3 * step)) | (discs >> step))) |
           (two_above & ((discs >> (3 * step)) | (discs << step)));
  };
  const Cells atop_three = (discs << 1) & (discs << 2) & (discs << 3);
  return atop_three | along(kDirections[1]) | along(kDirections[2]) | along(kDirections[3]);
}

/// The lowest empty cell of every column that has one.
constexpr Cells playable_cells(Cells taken) { return (taken + kBottomRow) & kAllCells; }

}  // namespace ply::connect4
