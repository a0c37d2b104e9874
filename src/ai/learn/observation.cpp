#include "ai/learn/observation.hpp"

#include <algorithm>
#include <bit>

namespace ply::learn {
namespace {

/// The three bits of `way` flip the rows, flip the columns, and exchange the two.
std::uint8_t turned_cell(int cell, int way) {
  const int row = way & 1 ? 2 - cell / 3 : cell / 3;
  const int column = way & 2 ? 2 - cell % 3 : cell % 3;
  return static_cast<std::uint8_t>(way & 4 ? 3 * column + row : 3 * row + column);
}

CanonicalBoard least_equivalent(Observation board) {
  const CellMarks marks = marks_of(board);
  CanonicalBoard least{board};
  for (int way = 1; way < 8; ++way) {
    CanonicalBoard canonical;
    CellMarks turned{};
    for (int cell = 0; cell < kCells; ++cell) {
      canonical.cells[cell] = turned_cell(cell, way);
      turned[canonical.cells[cell]] = marks[cell];
    }
    canonical.board = observation_of(turned);
    canonical.merged = canonical.cells;
    if (canonical.board < least.board) least = canonical;
    if (canonical.board != least.board) continue;
    for (int cell = 0; cell < kCells; ++cell) {
      least.merged[cell] = std::min(least.merged[cell], canonical.cells[cell]);
    }
  }
  return least;
}

}  // namespace

Observation observation_of(const CellMarks& marks) {
  int code = 0;
  for (int cell = kCells; cell-- > 0;) code = 3 * code + static_cast<int>(marks[cell]);
  return static_cast<Observation>(code);
}

CellMarks marks_of(Observation board) {
  CellMarks marks{};
  for (int code = static_cast<int>(board); CellMark& mark : marks) {
    mark = static_cast<CellMark>(code % 3);
    code /= 3;
  }
  return marks;
}

int CellSet::pick(Rng& rng) const {
  unsigned rest = bits_;
  for (std::size_t skip = rng.below(std::popcount(rest)); skip > 0; --skip) rest &= rest - 1;
  return std::countr_zero(rest);
}

Ending Episode::ending_for(std::size_t turn) const {
  if ((turns.size() - turn) % 2 == 1 || ending == Ending::Draw) return ending;
  return ending == Ending::Win ? Ending::Loss : Ending::Win;
}

CanonicalBoard canonical_of(Observation board, bool symmetry) {
  if (!symmetry) return {board};
  static const std::vector<CanonicalBoard> canonicals = [] {
    std::vector<CanonicalBoard> all(kObservations);
    for (std::size_t code = 0; code < kObservations; ++code) {
      all[code] = least_equivalent(static_cast<Observation>(code));
    }
    return all;
  }();
  return canonicals[static_cast<std::size_t>(board)];
}

}  // namespace ply::learn
