#include <doctest/doctest.h>

#include "play/ladder_record.hpp"

namespace ply {
namespace {

using enum LadderResult::Kind;

TEST_CASE("any win unlocks the next level, and only a win without help makes a streak or a best") {
  LadderRecord record;
  record.add({3, Loss, 9});
  record.add({3, Draw, 9});
  CHECK(record.next_level() == 1);
  record.add({3, Win, 12});
  record.add({3, Win, 15});
  record.add({1, Win, 4});
  CHECK(record.next_level() == 4);
  CHECK(record.streak == 3);

  record.add({3, AssistedWin, 5});
  record.add({6, AssistedWin, 5});
  CHECK(record.next_level() == 7);
  CHECK(record.streak == 0);
  CHECK(record.best_streak == 3);
  CHECK(record.at(3) == LevelRecord{2, 1, 1, 1, 12});
  CHECK(record.at(6) == LevelRecord{.assisted_wins = 1});
}

}  // namespace
}  // namespace ply
