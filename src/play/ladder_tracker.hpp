#pragma once

#include <cstdint>
#include <optional>

#include "play/game_session.hpp"
#include "play/ladder_record.hpp"

namespace ply {

/// Ends the streak if `unfinished`, which will not be played on, is a ladder game that its human
/// has moved in.
void give_up(Ladder& ladder, const GameModule& game, const GameTree& unfinished);

/// Follows a session, and enters the results of its games against the levels. Changing the players
/// of an unfinished one gives it up.
class LadderTracker {
 public:
  /// What a finished game did to the record.
  struct News {
    LadderResult result;
    bool unlocked_next = false;  ///< It was the first win this high, and there is a level above.
    bool quickest = false;       ///< It bettered an earlier win at its level.
  };

  /// Both must outlive the tracker.
  LadderTracker(const GameSession& session, Ladder& ladder)
      : session_(&session), ladder_(&ladder) {}

  /// Call after the session's update.
  void update();

  const LadderRecord& record() const { return ladder_->record(session_->game().id); }
  /// The opponent's level, while the game counts for the ladder.
  std::optional<int> level() const;
  /// What this game did to the record, for as long as its result stands.
  std::optional<News> news() const;

 private:
  std::optional<LadderResult> result() const;

  const GameSession* session_;
  Ladder* ladder_;
  std::uint64_t game_number_ = 0;
  std::optional<News> entered_;
  bool at_stake_ =
      false;  // at the last update: an unfinished ladder game that the human had moved in
};

}  // namespace ply
