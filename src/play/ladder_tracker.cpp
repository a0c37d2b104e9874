#include "play/ladder_tracker.hpp"

#include <utility>

#include "play/levels.hpp"

namespace ply {

void LadderTracker::update() {
  if (std::exchange(game_number_, session_->game_number()) != session_->game_number()) {
    entered_.reset();
  }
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
