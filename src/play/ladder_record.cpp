#include "play/ladder_record.hpp"

#include <algorithm>

namespace ply {

void LadderRecord::add(const LadderResult& result) {
  using enum LadderResult::Kind;
  switch (result.kind) {
    case Win: {
      LevelRecord& level = levels[result.level];
      ++level.wins;
      level.fewest_moves = std::min(result.moves, level.fewest_moves.value_or(result.moves));
      break;
    }
    case AssistedWin: ++levels[result.level].assisted_wins; break;
    case Draw: ++levels[result.level].draws; break;
    case Loss: ++levels[result.level].losses; break;
    case GivenUp: break;
  }
  streak = result.kind == Win ? streak + 1 : 0;
  best_streak = std::max(best_streak, streak);
}

LevelRecord LadderRecord::at(int level) const {
  const auto found = levels.find(level);
  return found == levels.end() ? LevelRecord{} : found->second;
}

int LadderRecord::next_level() const {
  int next = 1;
  for (const auto& [number, level] : levels) {
    if (level.beaten()) next = number + 1;
  }
  return next;
}

}  // namespace ply
