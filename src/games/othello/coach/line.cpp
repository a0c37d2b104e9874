#include "games/othello/coach/line.hpp"

#include <utility>

#include "core/text.hpp"
#include "games/othello/notation.hpp"

namespace ply::othello::coach {
namespace {

/// As many plies as a reader will follow.
constexpr std::size_t kSoon = 6;

}  // namespace

Line::Line(const Board& start, std::span<const Move> line) : moves(line), boards{start} {
  for (const Move move : moves) boards.push_back(after(boards.back(), move));
}

std::optional<std::size_t> Line::corner_for(Side side) const {
  for (std::size_t ply = side == mover() ? 0 : 1; ply < std::min(moves.size(), kSoon); ply += 2) {
    if (placed_at(ply) & kCorners) return ply;
  }
  return std::nullopt;
}

int Line::corners_won() const {
  const Board& later = boards[std::min(moves.size(), kSoon)];
  const Squares taken = kCorners & before().discs().empty();
  return count(taken & later.discs(mover())) - count(taken & later.discs(opponent(mover())));
}

std::optional<Side> Line::last_into(Squares region) const {
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    if ((boards[ply + 1].discs().empty() & region) == 0) return boards[ply].side_to_move();
  }
  return std::nullopt;
}

std::string Line::replies_to(std::size_t ply) const {
  std::vector<std::string> names;
  for (const Move move : moves.subspan(1, ply)) names.push_back(Notation::move_id(move));
  return join(names, " ");
}

Squares region_of(Squares square, Squares empty) {
  for (Squares before = 0; square != before;)
    before = std::exchange(square, around(square) & empty);
  return square;
}

std::string colour_name(Side side) { return side == Side::First ? "Black" : "White"; }

std::vector<analysis::Shape> circles(Squares squares, analysis::Shape::Tone tone) {
  std::vector<analysis::Shape> shapes;
  for (const int square : Each{squares})
    shapes.push_back({square, square, tone, count(squares) > 2});
  return shapes;
}

}  // namespace ply::othello::coach
