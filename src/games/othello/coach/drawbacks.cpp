#include <fmt/format.h>

#include "core/text.hpp"
#include "games/othello/coach/coach.hpp"
#include "games/othello/coach/line.hpp"
#include "games/othello/evaluation.hpp"
#include "games/othello/notation.hpp"

namespace ply::othello::coach {
namespace {

using analysis::Motif;

Motif bad(const Theme& theme, std::string predicate, Squares squares, std::size_t ply = 0) {
  return {theme, ply, std::move(predicate), circles(squares, analysis::Shape::Tone::Bad)};
}

std::string rival_of(const Line& line) { return colour_name(opponent(line.mover())); }
std::string first_move_of(const Line& line) { return Notation::move_id(line.moves.front()); }

std::optional<Motif> gives_corner(const Line& line) {
  const auto ply = line.corner_for(opponent(line.mover()));
  if (!ply || line.corners_won() >= 0) return std::nullopt;
  const Squares corner = line.placed_at(*ply);
  std::string text =
      fmt::format("lets {} take the corner {}", rival_of(line), square_name(first_of(corner)));
  if (*ply > 1) text += ", after " + line.replies_to(*ply - 1);
  return bad(kCorner, text, corner, *ply);
}

std::optional<Motif> takes_x_square(const Line& line) {
  const Squares empty = line.before().discs().empty();
  if (!(line.placed() & kXSquares & beside_open_corners(empty))) return std::nullopt;
  const Squares corner = around(line.placed()) & kCorners;
  return bad(kXSquare,
             fmt::format("is an X-square, which exposes the empty corner {}",
                         square_name(first_of(corner))),
             corner);
}

// Each of these finds something that is worse after the move than after the best one.

std::optional<Motif> worse_corners(const Line& line, const Line& best) {
  return line.corners_won() < best.corners_won() ? gives_corner(line) : std::nullopt;
}

std::optional<Motif> worse_square(const Line& line, const Line& best) {
  return takes_x_square(best) ? std::nullopt : takes_x_square(line);
}

std::optional<Motif> worse_parity(const Line& line, const Line& best) {
  const Squares empty = line.before().discs().empty();
  const Squares region = region_of(line.placed(), empty);
  if (region == empty || count(region) > 6 || line.last_into(region) != opponent(line.mover()) ||
      best.last_into(region) != line.mover()) {
    return std::nullopt;
  }
  return bad(kParity,
             fmt::format("gives {} the last move in a region of {} squares", rival_of(line),
                         count(region)),
             region);
}

std::optional<Motif> worse_stability(const Line& line, const Line& best) {
  if (line.moves.size() < 2 || best.moves.size() < 2) return std::nullopt;
  const auto stable = [](const Board& board, Side side) {
    return stable_discs(board.discs(side), board.discs().empty());
  };
  const Side rival = opponent(line.mover());
  const Squares gained = stable(line.boards[2], rival) & ~stable(line.before(), rival);
  if (count(stable(line.boards[2], rival)) < count(stable(best.boards[2], rival)) + 4)
    return std::nullopt;
  return bad(kStability,
             fmt::format("lets {} make {} more discs safe for good, with {}", rival_of(line),
                         count(gained), line.replies_to(1)),
             gained, 1);
}

std::optional<Motif> more_replies(const Line& line, const Line& best) {
  const Squares replies = line.next().legal();
  if (count(replies) < count(best.next().legal()) + 2) return std::nullopt;
  return bad(kMobility,
             fmt::format("leaves {} {} moves, where {} would leave {}", rival_of(line),
                         count(replies), first_move_of(best), count(best.next().legal())),
             replies & ~best.next().legal());
}

std::optional<Motif> fewer_moves(const Line& line, const Line& best) {
  if (line.moves.size() < 2 || best.moves.size() < 2) return std::nullopt;
  const int left = count(line.boards[2].legal());
  if (left + 2 > count(best.boards[2].legal())) return std::nullopt;
  return bad(kMobility,
             fmt::format("leaves {} with {} after {}, where {} would keep {}",
                         colour_name(line.mover()), count_of(left, "move"), line.replies_to(1),
                         first_move_of(best), count(best.boards[2].legal())),
             line.boards[2].legal(), 1);
}

std::optional<Motif> wider_frontier(const Line& line, const Line& best) {
  const auto exposed = [](const Line& of) {
    return frontier(of.before().flips(of.moves.front()), of.next().discs().empty());
  };
  if (line.next().empties() < 12 || count(exposed(line)) < count(exposed(best)) + 2)
    return std::nullopt;
  return bad(kFrontier,
             fmt::format("turns {} discs that touch empty squares, where {} would turn {}",
                         count(exposed(line)), first_move_of(best), count(exposed(best))),
             exposed(line));
}

}  // namespace

std::optional<Motif> risk(const Position& position, const analysis::MoveValue& value) {
  const Line line(position.state<Board>(), value.line);
  const auto corner = gives_corner(line);
  return corner ? corner : takes_x_square(line);
}

std::optional<analysis::Drawback> drawback(const Position& position,
                                           const analysis::MoveValue& played,
                                           const analysis::MoveValue& best) {
  const Line line(position.state<Board>(), played.line);
  const Line better(position.state<Board>(), best.line);
  const auto sentence = [&](Motif motif, bool of_best) {
    const std::string subject =
        of_best ? fmt::format("{} misses {}, which", first_move_of(line), first_move_of(better))
                : first_move_of(line);
    motif.text = fmt::format("{} {}.", subject, motif.text);
    return analysis::Drawback{std::move(motif), of_best};
  };

  if (auto motif = worse_corners(line, better)) return sentence(*motif, false);
  // What the move does as well as the best one is no reason against it.
  auto missed = merit(position, best);
  if (const auto own = merit(position, played); missed && own && own->theme == missed->theme)
    missed.reset();
  if (missed && better.corners_won() > line.corners_won() &&
      (missed->theme == kCorner || missed->theme == kWedge)) {
    return sentence(*missed, true);
  }
  for (const auto find :
       {worse_square, worse_parity, worse_stability, more_replies, wider_frontier, fewer_moves}) {
    if (auto motif = find(line, better)) return sentence(*motif, false);
  }
  return missed ? std::optional(sentence(*missed, true)) : std::nullopt;
}

}  // namespace ply::othello::coach
