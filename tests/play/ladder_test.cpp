#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "storage/data_folder.hpp"
#include "storage/ladder_store.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"
#include "support/services.hpp"

namespace ply::ladder {
namespace {

using enum LadderResult::Kind;

std::string records_fixture() {
  return read_file(test::fixture("storage/fixtures/records_v1.json"), 1);
}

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

TEST_CASE("records of version 1 open whole, and survive a rewrite") {
  const LadderRecords expected{{"connect4", {{{1, {3, 0, 0, 1, 4}}, {4, {0, 2, 5, 6}}}, 1, 3}}};
  CHECK(storage::parse_records(records_fixture()) == expected);
  CHECK(storage::parse_records("\xEF\xBB\xBF" + records_fixture() + "\r\n") == expected);
  CHECK(storage::parse_records(storage::records_text(expected)) == expected);
}

TEST_CASE("damaged or newer records are refused with the cause") {
  const auto changed = [](std::string_view from, std::string_view to) {
    std::string text = records_fixture();
    return storage::parse_records(text.replace(text.find(from), from.size(), to));
  };
  using doctest::Contains;
  CHECK_THROWS_WITH_AS(changed(R"("version": 1)", R"("version": 2)"), Contains("newer"),
                       InputError);
  CHECK_THROWS_WITH_AS(changed(R"("wins": 3)", R"("wins": -3)"), Contains("wins"), InputError);
  CHECK_THROWS_WITH_AS(changed("6}", "6000000000}"), Contains("too large"), InputError);
  CHECK_THROWS_WITH_AS(changed(R"("level": 4)", R"("level": 1)"), Contains("twice"), InputError);
  CHECK_THROWS_AS(storage::parse_records(records_fixture().substr(0, 100)), InputError);
}

TEST_CASE("two running copies keep each other's results") {
  const test::ScratchFolder scratch;
  test::Services one_services;
  storage::DataFolder one(one_services.writer, scratch.path());
  test::Services other_services;
  storage::DataFolder other(other_services.writer, scratch.path());
  storage::LadderStore first(one);
  storage::LadderStore second(other);
  for (int game = 0; game < 5; ++game) {
    first.enter("chess", {2, Win, 30});
    second.enter("chess", {2, Loss, 30});
  }
  one.flush();
  other.flush();
  CHECK(storage::LadderStore(one).record("chess").at(2) == LevelRecord{5, 0, 0, 5, 30});
}

}  // namespace
}  // namespace ply::ladder
