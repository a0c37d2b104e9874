#include <doctest/doctest.h>

#include <filesystem>

#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "games/catalog.hpp"
#include "games/file_formats.hpp"
#include "support/data.hpp"
#include "support/scratch_folder.hpp"

namespace ply::test {
namespace {

/// A folder of release 1.0.0, with ten games.
struct OldFolder : ScratchFolder {
  OldFolder() { std::filesystem::copy(fixture("storage/fixtures/folder_v1"), path()); }
  const std::string name = path();
};

struct Browser : Visitor {
  explicit Browser(const std::string& folder) : Visitor({"--data-dir", folder.c_str()}) { enter(); }

  void enter() {
    click("My games");
    settle();
  }
  void settle() {
    for (int round = 0; round < 2; ++round) {  // the list, and then its rows
      frames(3);
      until([this] { return app.my_games() == nullptr || !app.my_games()->busy(); });
    }
  }
  void act(std::string_view widget) {
    click(widget);
    settle();
  }
  void filter(const std::string& list, const std::string& option) {
    act(list);
    act(list + "/" + option);
  }
  void search(const std::string& words) {
    send({{.kind = engine::Event::Kind::Text, .text = words}});
    settle();
  }
  std::size_t count() const { return app.my_games()->count(); }
};

TEST_CASE("My games filters and searches, and continues a game with its players and clock") {
  const OldFolder folder;
  Browser user(folder.name);
  CHECK(user.count() == 10);
  user.filter("library.filter", "Won");
  CHECK(user.count() == 2);
  user.filter("library.game", "Chess");
  CHECK(user.count() == 0);
  user.filter("library.filter", "Unfinished");
  CHECK(user.count() == 6);
  user.search("BC5 level");
  REQUIRE(user.count() == 1);

  user.act("library.open");
  REQUIRE(user.app.mode() == ui::Mode::Play);
  CHECK(user.plies() == 14);
  CHECK(user.session().seat(Side::Second).player.text() == "level:n=4");
  CHECK(user.session().referee().time_control() == TimeControl::parse("300+3"));
}

TEST_CASE("a deleted game comes back by Undo, or from Deleted after a restart") {
  const OldFolder folder;
  {
    Browser user(folder.name);
    user.act("library.delete");
    CHECK(user.count() == 9);
    user.act("library.undo");
    CHECK(user.count() == 10);
    user.press(engine::Key::Delete);
    user.settle();
  }
  Browser user(folder.name);
  CHECK(user.count() == 9);
  user.filter("library.filter", "Deleted");
  user.act("library.restore");
  user.filter("library.filter", "Any result");
  CHECK(user.count() == 10);
}

TEST_CASE("an analysis is found after a restart, takes more lines, and is exported with them") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  {
    Visitor visitor({"--data-dir", data.c_str()});
    visitor.click("analyse.chess");
    for (const char* move : {"e4", "e5"}) visitor.play(move);
  }
  Browser user(data);
  user.act("library.open");
  REQUIRE(user.app.mode() == ui::Mode::Analysis);
  user.press(engine::Key::PageUp);
  user.play("c5");
  user.press(engine::Key::Escape);
  user.enter();
  REQUIRE(user.count() == 1);

  user.act("library.export");
  user.type_into("picker.name", folder.path("lines.pgn"));
  user.until([&] { return std::filesystem::exists(folder.path("lines.pgn")); });
  const std::string text = read_file(folder.path("lines.pgn"), 1);
  CHECK(text.find("e5") != std::string::npos);
  CHECK(text.find("c5") != std::string::npos);
}

TEST_CASE("a variation on a game that was just finished is kept in that game") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  {
    Visitor visitor({"--data-dir", data.c_str(), "--game", "tictactoe", "--second", "human"});
    for (const char* move : {"1", "4", "2", "5", "3"}) visitor.play(move);
    visitor.click("Analyse");
    visitor.press(engine::Key::PageUp);
    visitor.play("9");
  }
  storage::Library library(data, all_games());
  REQUIRE(library.find().size() == 1);
  const storage::LibraryEntry entry = library.entry(library.find().front());
  CHECK(entry.result == "1-0");
  CHECK(entry.variations == 1);
}

TEST_CASE("a damaged game is left out of an export, and the others are written") {
  const ScratchFolder folder;
  const std::string library = folder.path("library.sqlite");
  std::filesystem::copy(fixture("storage/fixtures/library_v1.sqlite"), library);
  storage::sqlite::Connection(library, false)
      .execute("UPDATE texts SET text = replace(text, 'c7c6', 'c7c3')");
  Browser user(folder.path());
  user.filter("library.game", "Chess");
  REQUIRE(user.count() == 7);
  user.act("library.export_all");
  user.type_into("picker.name", folder.path("chess.pgn"));
  user.until([&] { return std::filesystem::exists(folder.path("chess.pgn")); });
  CHECK(file_formats().open_file(folder.path("chess.pgn"), {})->games().size() == 6);
}

TEST_CASE("a demo game is kept once it is taken over") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  {
    Visitor visitor({"--data-dir", data.c_str(), "--demo", "--game", "connect4", "--first",
                     "random", "--second", "random"});
    visitor.until([&] { return visitor.plies() > 0; });
    visitor.press('o');
    visitor.frames(3, 1);
    visitor.play("4");
  }
  storage::Library library(data, all_games());
  REQUIRE(library.find().size() == 1);
  const storage::LibraryEntry entry = library.entry(library.find().front());
  CHECK(entry.human.has_value());
  CHECK(entry.plies >= 2);
  CHECK(library.waiting(1).empty());
}

}  // namespace
}  // namespace ply::test
