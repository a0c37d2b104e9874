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

Image least_image(Observation board) {
  const Marks marks = marks_of(board);
  Image least{board};
  for (int way = 1; way < 8; ++way) {
    Image image;
    Marks turned{};
    for (int cell = 0; cell < kCells; ++cell) {
      image.cells[cell] = turned_cell(cell, way);
      turned[image.cells[cell]] = marks[cell];
    }
    image.board = sight_of(turned);
    image.merged = image.cells;
    if (image.board < least.board) least = image;
    if (image.board != least.board) continue;
    for (int cell = 0; cell < kCells; ++cell) {
      least.merged[cell] = std::min(least.merged[cell], image.cells[cell]);
    }
  }
  return least;
}

}  // namespace

Observation sight_of(const Marks& marks) {
  int code = 0;
  for (int cell = kCells; cell-- > 0;) code = 3 * code + static_cast<int>(marks[cell]);
  return static_cast<Observation>(code);
}

Marks marks_of(Observation board) {
  Marks marks{};
  for (int code = static_cast<int>(board); Mark& mark : marks) {
    mark = static_cast<Mark>(code % 3);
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

Image image_of(Observation board, bool symmetry) {
  if (!symmetry) return {board};
  static const std::vector<Image> images = [] {
    std::vector<Image> all(kSights);
    for (std::size_t code = 0; code < kSights; ++code) {
      all[code] = least_image(static_cast<Observation>(code));
    }
    return all;
  }();
  return images[static_cast<std::size_t>(board)];
}

}  // namespace ply::learn
