#include "ui/panels/seat_focus.hpp"

namespace ply::ui {
namespace {

/// A search has most to show, and a human least.
int interest_of(const PlayerSpec& player) {
  if (player.is_human()) return 0;
  return player.resolved().type->recordable ? 2 : 1;
}

}  // namespace

void SeatFocus::follow(const GameSession& session) {
  const auto player = [&](Side side) -> const PlayerSpec& { return session.seat(side).player; };
  const auto found = seen_.find(&session);
  if (found == seen_.end()) {
    const bool first = interest_of(player(Side::First)) > interest_of(player(Side::Second));
    side_ = first ? Side::First : Side::Second;
    return;
  }
  const Seen& seen = found->second;
  const PlayerSpec& here = player(seen.side);
  const PlayerSpec& there = player(opponent(seen.side));
  side_ = here != seen.shown && there == seen.shown ? opponent(seen.side) : seen.side;

  const bool humans_moved =
      here.is_human() != seen.shown.is_human() || there.is_human() != seen.other.is_human();
  if (humans_moved && player(side_).is_human() && !player(opponent(side_)).is_human()) {
    side_ = opponent(side_);
  }
}

void SeatFocus::note(const GameSession& session) {
  seen_.insert_or_assign(
      &session, Seen{side_, session.seat(side_).player, session.seat(opponent(side_)).player});
}

}  // namespace ply::ui
