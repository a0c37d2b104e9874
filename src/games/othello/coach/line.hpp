#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/shape.hpp"
#include "games/othello/board.hpp"

namespace ply::othello::coach {

/// A move and the play that is expected after it.
struct Line {
  Line(const Board& start, std::span<const Move> line);

  const Board& before() const { return boards.front(); }
  /// After its first move.
  const Board& next() const { return boards[1]; }
  Side mover() const { return before().side_to_move(); }
  /// The first move's square, or none for a pass.
  Squares placed() const { return placed_at(0); }
  Squares placed_at(std::size_t ply) const {
    return boards[ply].discs().empty() ^ boards[ply + 1].discs().empty();
  }

  /// The ply at which `side` takes a corner, if that is soon.
  std::optional<std::size_t> corner_for(Side side) const;
  /// The corners that the mover takes soon, less its opponent's.
  int corners_won() const;
  /// Who fills the last square of `region`, if the line goes that far.
  std::optional<Side> last_into(Squares region) const;
  /// The moves after the first, up to `ply`: "b2 a1".
  std::string replies_to(std::size_t ply) const;

  std::span<const Move> moves;
  std::vector<Board> boards;  // one more than the moves
};

/// The empty squares that are joined to `square`, which is one of them.
Squares region_of(Squares square, Squares empty);

std::string colour_name(Side side);
std::vector<analysis::Shape> circles(Squares squares, analysis::Shape::Tone tone);

}  // namespace ply::othello::coach
