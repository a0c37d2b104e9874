#include <fmt/format.h>

#include "games/othello/coach/coach.hpp"
#include "games/othello/coach/line.hpp"
#include "games/othello/evaluation.hpp"
#include "games/othello/notation.hpp"

namespace ply::othello::coach {
namespace {

using analysis::Motif;

Motif good(const Theme& theme, std::string predicate, Squares squares, std::size_t ply = 0) {
  return {theme, ply, std::move(predicate), circles(squares, analysis::Shape::Tone::Good)};
}

/// The two opposing discs that the move goes between along an edge, and leaves unturned.
Squares wedged_between(const Line& line) {
  const Squares placed = line.placed() & kBorder & ~kCorners;
  const Squares sides =
      (placed & kTopAndBottom) ? placed << 1 | placed >> 1 : placed << kWidth | placed >> kWidth;
  return (sides & ~line.next().discs().mover) == 0 ? sides : 0;
}

std::optional<Motif> wins_corner(const Line& line) {
  const auto ply = line.corner_for(line.mover());
  if (ply == 0U) return good(kCorner, "takes a corner, which can never be turned", line.placed());
  // One that was there for the taking is not this move's doing.
  if (!ply || line.corners_won() <= 0 || (line.placed_at(*ply) & line.before().legal()))
    return std::nullopt;
  const Squares corner = line.placed_at(*ply);
  const std::string way = fmt::format("the corner {}, after {}", square_name(first_of(corner)),
                                      line.replies_to(*ply - 1));
  if (const Squares sides = wedged_between(line); sides != 0 && *ply == 2) {
    return good(kWedge, "wedges into the edge and leads to " + way, corner | line.placed(), *ply);
  }
  return good(kCorner, "leads to " + way, corner, *ply);
}

std::optional<Motif> forces_pass(const Line& line) {
  if (!line.next().must_pass()) return std::nullopt;
  return good(kPass,
              fmt::format("leaves {} without a move, so {} plays again",
                          colour_name(opponent(line.mover())), colour_name(line.mover())),
              0);
}

std::optional<Motif> denies_corner(const Line& line) {
  const Squares threatened = legal_squares(line.before().discs().passed()) & kCorners;
  if (threatened == 0 || (line.next().legal() & kCorners)) return std::nullopt;
  return good(kAccess,
              fmt::format("cuts {} off from the corner {}", colour_name(opponent(line.mover())),
                          square_name(first_of(threatened))),
              bit(first_of(threatened)));
}

std::optional<Motif> gains_stable_discs(const Line& line) {
  const auto stable = [&](const Board& board) {
    return stable_discs(board.discs(line.mover()), board.discs().empty());
  };
  const Squares gained = stable(line.next()) & ~stable(line.before());
  if (count(gained) < 4) return std::nullopt;
  return good(kStability, fmt::format("makes {} more discs safe for good", count(gained)), gained);
}

std::optional<Motif> keeps_parity(const Line& line) {
  const Squares empty = line.before().discs().empty();
  const Squares region = region_of(line.placed(), empty);
  if (region == empty || count(region) % 2 == 0 || count(region) > 5 ||
      line.last_into(region) != line.mover()) {
    return std::nullopt;
  }
  return good(kParity,
              count(region) == 1
                  ? "takes the last square of its region"
                  : fmt::format("goes first into a region of {} squares, to play there last too",
                                count(region)),
              region);
}

std::optional<Motif> restricts(const Line& line) {
  const Squares replies = line.next().legal();
  if (line.next().empties() < 12 || replies == 0) return std::nullopt;
  const std::string them = colour_name(opponent(line.mover()));
  if ((replies & ~beside_open_corners(line.next().discs().empty())) == 0) {
    return good(kMobility, fmt::format("leaves {} no move but next to an empty corner", them),
                replies);
  }
  const int had = count(legal_squares(line.before().discs().passed()));
  if (count(replies) >= had || (count(replies) > 3 && count(replies) > had - 3))
    return std::nullopt;
  return good(kMobility, fmt::format("cuts {}'s moves from {} to {}", them, had, count(replies)),
              replies);
}

std::optional<Motif> stays_quiet(const Line& line) {
  const Squares flips = line.before().flips(line.moves.front());
  if (line.next().empties() < 12 || frontier(flips, line.next().discs().empty()) != 0)
    return std::nullopt;
  return good(kQuietMove, "is quiet: it turns no disc that touches an empty square", flips);
}

}  // namespace

std::optional<Motif> merit(const Position& position, const analysis::MoveValue& value) {
  const Line line(position.state<Board>(), value.line);
  if (line.placed() == 0) return std::nullopt;
  for (const auto find : {wins_corner, forces_pass, denies_corner, gains_stable_discs, keeps_parity,
                          restricts, stays_quiet}) {
    if (auto motif = find(line)) return motif;
  }
  return std::nullopt;
}

}  // namespace ply::othello::coach
