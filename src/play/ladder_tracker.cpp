#include "play/ladder_tracker.hpp"

#include <utility>

#include "play/levels.hpp"

namespace ply {
namespace {

bool has_moved(const GameTree& game, Side side) {
  const auto first = game.first_child(NodeId::Root);
  return first && (game.start().side_to_move() == side || game.first_child(*first));
}

}  // namespace

void give_up(Ladder& ladder, const GameModule& game, const GameTree& unfinished) {
  const GameInfo& info = unfinished.info();
  if (!info.ranked) return;
  try {
    for (const Side side : kSides) {
      if (!game.parse_player(info.players[side]).is_human() || !has_moved(unfinished, side))
        continue;
      if (const auto level = plain_level(game.parse_player(info.players[opponent(side)]))) {
        ladder.enter(game.id, {*level, LadderResult::Kind::GivenUp});
      }
    }
  } catch (const InputError&) {
    return;  // a player that this computer lacks is no level
  }
}

void LadderTracker::update() {
  if (std::exchange(game_number_, session_->game_number()) != session_->game_number()) {
    entered_.reset();
    at_stake_ = false;
  }
  const GameCursor& cursor = session_->cursor();
  const bool counts = level().has_value();
  if (at_stake_ && !counts)
    ladder_->enter(session_->game().id, {.kind = LadderResult::Kind::GivenUp});
  at_stake_ =
      counts && !cursor.finished() && has_moved(cursor.tree(), session_->lone_human().value());

  const auto now = result();
  // Undo takes no result back, but a lost game that is then won adds an assisted win.
  if (!now || (entered_ && (entered_->result.won() || !now->won()))) return;

  const auto fewest = record().at(now->level).fewest_moves;
  entered_ =
      News{.result = *now,
           .unlocked_next = now->won() && now->level >= record().next_level() &&
                            now->level < level_count(session_->game()),
           .quickest = now->kind == LadderResult::Kind::Win && fewest && now->moves < *fewest};
  ladder_->enter(session_->game().id, *now);
}

std::optional<int> LadderTracker::level() const {
  const auto human = session_->lone_human();
  if (!human || !session_->ranked()) return std::nullopt;
  return plain_level(session_->seat(opponent(*human)).player);
}

std::optional<LadderTracker::News> LadderTracker::news() const {
  const auto now = result();
  const bool stands = entered_ && game_number_ == session_->game_number() && now &&
                      now->won() == entered_->result.won();
  return stands ? entered_ : std::nullopt;
}

std::optional<LadderResult> LadderTracker::result() const {
  using enum LadderResult::Kind;
  const auto outcome = session_->cursor().final_outcome();
  const auto against = outcome ? level() : std::nullopt;
  if (!against) return std::nullopt;

  const auto human = session_->lone_human();
  LadderResult result{.level = *against, .kind = outcome->winner ? Loss : Draw};
  if (outcome->winner == human) result.kind = session_->assisted() ? AssistedWin : Win;
  const GameCursor& cursor = session_->cursor();
  for (std::size_t ply = 0; ply < cursor.moves().size(); ++ply) {
    if (cursor.position_at(ply).side_to_move() == human) ++result.moves;
  }
  return result;
}

}  // namespace ply
