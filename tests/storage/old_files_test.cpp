#include "storage/library/old_files.hpp"

#include <doctest/doctest.h>

#include <filesystem>

#include "core/files.hpp"
#include "games/catalog.hpp"
#include "storage/game_file.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"

namespace ply::storage {
namespace {

std::string records_fixture() {
  return read_file(test::fixture("storage/fixtures/records_v1.json"), 1);
}

TEST_CASE("records of version 1 open whole") {
  const LadderRecords expected{{"connect4", {{{1, {3, 0, 0, 1, 4}}, {4, {0, 2, 5, 6}}}, 1, 3}}};
  CHECK(parse_records(records_fixture()) == expected);
  CHECK(parse_records("\xEF\xBB\xBF" + records_fixture() + "\r\n") == expected);
}

TEST_CASE("damaged or newer records are refused with the cause") {
  const auto changed = [](std::string_view from, std::string_view to) {
    std::string text = records_fixture();
    return parse_records(text.replace(text.find(from), from.size(), to));
  };
  using doctest::Contains;
  CHECK_THROWS_WITH_AS(changed(R"("version": 1)", R"("version": 2)"), Contains("newer"),
                       InputError);
  CHECK_THROWS_WITH_AS(changed(R"("wins": 3)", R"("wins": -3)"), Contains("wins"), InputError);
  CHECK_THROWS_WITH_AS(changed("6}", "6000000000}"), Contains("too large"), InputError);
  CHECK_THROWS_WITH_AS(changed(R"("level": 4)", R"("level": 1)"), Contains("twice"), InputError);
  CHECK_THROWS_AS(parse_records(records_fixture().substr(0, 100)), InputError);
}

std::string released(const std::string& name) {
  return read_file(test::fixture("storage/fixtures/folder_v1/" + name), 1);
}

TEST_CASE("a folder of release 1.0.0 is imported once and whole, and its files stay") {
  const test::ScratchFolder folder;
  for (const char* name : {"autosave.json", "records.json"})
    write_file(folder.path(name), released(name));
  const std::string text = released("autosave.json");
  const std::vector<ListItem> items = split_games(text);

  for (const bool imported : {false, true, true}) {
    Library library(folder.path(), all_games());
    if (imported) CHECK(library.import_old_files().empty());
    CHECK(std::filesystem::exists(folder.path("library.sqlite")) == imported);
    CHECK(library.ladder() == parse_records(released("records.json")));
    CHECK(library.waiting(20).size() == 3);
    const std::vector<GameId> ids = library.find();
    REQUIRE(ids.size() == items.size());
    for (std::size_t index = 0; index < ids.size(); ++index) {
      GameTree old = parse_game(items[index].text, all_games());
      old.info().tags = {{"Date", "????.??.??"}};
      CHECK(game_text(library.load(ids[index]).game) == game_text(old));
    }
  }
  CHECK(read_file(folder.path("autosave.json"), 1) == text);
}

TEST_CASE(
    "an import keeps a damaged game by itself, adds numbered files, and waits for a bad one") {
  const test::ScratchFolder folder;
  std::string text = released("autosave.json");
  write_file(folder.path("autosave.json"), text.replace(text.find("e7e5"), 4, "e7e4"));
  write_file(folder.path("autosave.2.json"), released("autosave.json"));
  write_file(folder.path("records.json"), "spoilt");
  write_file(folder.path("records.2.json"), records_fixture());

  Library library(folder.path(), all_games());
  REQUIRE(library.import_old_files().size() == 1);
  CHECK(library.find().size() == 20);
  CHECK(library.waiting(20).size() == 5);
  const GameId damaged = library.find({.words = "damaged"}).at(0);
  CHECK_THROWS_AS(library.load(damaged), InputError);
  CHECK(library.text(damaged).find("e7e4") != std::string::npos);

  write_file(folder.path("records.json"), records_fixture());
  CHECK(library.import_old_files().empty());
  CHECK(library.ladder().at("connect4").at(1) == LevelRecord{6, 0, 0, 2, 4});
  CHECK(library.find().size() == 20);
}

}  // namespace
}  // namespace ply::storage
