#pragma once

#include <cstdint>

namespace ply::analysis {

/// An arrow between two cells of a board, or a circle around one. Cells count row by row from the
/// top left, as the first side sees the board.
struct Shape {
  enum class Tone : std::uint8_t { Good, Bad, Note };

  int from = 0;
  int to = 0;  ///< The same as `from`, for a circle.
  Tone tone = Tone::Note;
  bool thin = false;  ///< For an attack, as opposed to a move.

  bool operator==(const Shape&) const = default;
};

}  // namespace ply::analysis
