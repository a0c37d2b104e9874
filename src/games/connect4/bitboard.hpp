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
inline constexpr std::array<int, 4> kDirections{1, kStride, kStride - 1, kStride + 1};

constexpr Cells cell_bit(int column, int row) { return Cells{1} << (column * kStride + row); }
constexpr Cells column_cells(int column) { return cell_bit(column, kRows) - cell_bit(column, 0); }

inline constexpr Cells kBottomRow = ((Cells{1} << (kColumns * kStride)) - 1) / ((1 << kStride) - 1);
inline constexpr Cells kAllCells = kBottomRow * column_cells(0);

/// Rows 1, 3 and 5 as players count them, and rows 2, 4 and 6.
inline constexpr Cells kOddRows = kBottomRow * 0b010101;
inline constexpr Cells kEvenRows = kOddRows << 1;

/// Cells, or a vector of them that is worked on all at once.
template <class B>
concept CellSets = requires(B cells) { (cells >> 1) & Cells{}; };

/// The lowest bit of every four in a row along `step`.
template <CellSets B>
constexpr B four_starts(B discs, int step) {
  const B pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

template <CellSets B>
constexpr B four_starts(B discs) {
  return four_starts(discs, kDirections[0]) | four_starts(discs, kDirections[1]) |
         four_starts(discs, kDirections[2]) | four_starts(discs, kDirections[3]);
}

constexpr bool has_four(Cells discs) { return four_starts(discs) != 0; }

/// The bits that would give `discs` four in a row; taken cells and spare bits are among them.
template <CellSets B>
constexpr B completing_cells(B discs) {
  const auto along = [discs](int step) {
    const B two_below = (discs << step) & (discs << (2 * step));
    const B two_above = (discs >> step) & (discs >> (2 * step));
    return (two_below & ((discs << (3 * step)) | (discs >> step))) |
           (two_above & ((discs >> (3 * step)) | (discs << step)));
  };
  const B atop_three = (discs << 1) & (discs << 2) & (discs << 3);
  return atop_three | along(kDirections[1]) | along(kDirections[2]) | along(kDirections[3]);
}

/// The lowest empty cell of every column that has one.
template <CellSets B>
constexpr B playable_cells(B taken) {
  return (taken + kBottomRow) & kAllCells;
}

/// The cells that lie higher than one of `cells` in its column.
template <CellSets B>
constexpr B cells_above(B cells) {
  // With the spare bits set, taking 1 from each column flips the bits up to its lowest set one.
  const B capped = cells | (kBottomRow << kRows);
  return ~(capped ^ (capped - kBottomRow)) & kAllCells;
}

/// The empty cells of the windows of four that hold two or more of `own` and none of `other`.
template <CellSets B>
constexpr B promising_cells(B own, B other) {
  const auto along = [own, other](int step) {
    const B both = own & (own >> step);
    const B either = own | (own >> step);
    const B two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
    const B starts = two & four_starts(kAllCells & ~other, step);
    const B halves = starts | (starts << step);
    return halves | (halves << (2 * step));
  };
  return ~own & (along(kDirections[0]) | along(kDirections[1]) | along(kDirections[2]) |
                 along(kDirections[3]));
}

/// Left and right exchanged, spare bits included.
constexpr Cells mirrored(Cells cells) {
  constexpr Cells kColumn = (Cells{1} << kStride) - 1;
  constexpr Cells kLeft = (Cells{1} << (3 * kStride)) - 1;
  constexpr Cells kFixed =
      (kColumn << kStride) | (kColumn << (3 * kStride)) | (kColumn << (5 * kStride));
  constexpr Cells kLeading = kColumn | (kColumn << (4 * kStride));
  // The two wings of three columns change places, and then each wing's outer columns do.
  const Cells wings = ((cells & kLeft) << (4 * kStride)) | (cells >> (4 * kStride)) |
                      (cells & (kColumn << (3 * kStride)));
  return (wings & kFixed) | ((wings & kLeading) << (2 * kStride)) |
         ((wings >> (2 * kStride)) & kLeading);
}

}  // namespace ply::connect4
