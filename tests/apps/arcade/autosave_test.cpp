#include <doctest/doctest.h>

#include <filesystem>

#include "analysis/analysis_runner.hpp"
#include "apps/arcade/visitor.hpp"
#include "core/files.hpp"
#include "games/catalog.hpp"
#include "support/scratch_folder.hpp"

namespace ply::test {
namespace {

TEST_CASE("Continue brings back the game, its seats, its clocks and its mark") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  double left = 0;
  {
    Visitor visitor(
        {"--data-dir", data.c_str(), "--game", "chess", "--second", "pvs:depth=1", "--tc", "5:00"});
    visitor.play("e4");
    visitor.until_human_or_end();
    visitor.press('h');
    visitor.frames(3, 0.5f);
    left = visitor.session().referee().clock()->seconds_left(Side::First);
    REQUIRE(left < 299);
  }
  Visitor visitor({"--data-dir", data.c_str()});
  CHECK_FALSE(visitor.app.toolkit().find("new.connect4"));
  SUBCASE("by mouse") { visitor.click("play.chess"); }
  SUBCASE("by keyboard") { visitor.press(engine::Key::Enter); }
  REQUIRE(visitor.app.mode() == ui::Mode::Play);
  CHECK(visitor.plies() == 2);
  CHECK(visitor.session().seat(Side::Second).player.text() == "pvs:depth=1");
  CHECK(visitor.session().referee().clock()->seconds_left(Side::First) == doctest::Approx(left));
  CHECK(visitor.session().assisted());
}

TEST_CASE("a game that the command line or New displaces is still in the lobby") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  for (const char* moves : {"11", "22"}) {
    const Visitor visitor({"--data-dir", data.c_str(), "--game", "connect4", "--moves", moves});
  }
  Visitor visitor({"--data-dir", data.c_str()});
  visitor.click("new.connect4");
  CHECK(visitor.plies() == 0);
  visitor.press(engine::Key::Escape);
  visitor.click("older.connect4");
  visitor.click("play.connect4");
  CHECK(visitor.session().position().text() == "11");

  visitor.press(engine::Key::Escape);
  visitor.click("put_away.connect4");
  visitor.press('2');
  CHECK(visitor.session().position().text() == "22");
}

TEST_CASE("quitting asks first while a move cannot be saved") {
  const ScratchFolder folder;
  const std::string data = folder.path("taken");
  write_file(data, "not a folder");
  Visitor visitor({"--data-dir", data.c_str(), "--game", "connect4", "--second", "human"});
  visitor.play("4");
  visitor.until([&] { return visitor.app.data_folder().failing(); });
  visitor.send({{engine::Event::Kind::Quit}});
  visitor.press(engine::Key::Enter);
  CHECK_FALSE(visitor.app.quitting());
  SUBCASE("and is agreed to") {
    visitor.send({{engine::Event::Kind::Quit}});
    visitor.press('y');
  }
  SUBCASE("and not once it can") {
    std::filesystem::remove(data);
    visitor.until([&] { return !visitor.app.data_folder().failing(); });
    visitor.send({{engine::Event::Kind::Quit}});
  }
  CHECK(visitor.app.quitting());
}

TEST_CASE("settings come back, but not those of the command line") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  const GameModule& chess = find_game("chess");
  {
    Visitor visitor({"--data-dir", data.c_str(), "--game", "chess", "--tc", "60"});
    visitor.press('s');
    visitor.press('v');
    visitor.app.sessions().view(chess, ui::Mode::Analysis).analysis_runner().show_values(true);
    visitor.session().set_player(Side::Second, chess.parse_player("pvs:depth=1"));
    visitor.session().swap_seats();
    visitor.window.resize(1100, 700);
    visitor.press(engine::Key::Escape);
  }
  {
    Visitor visitor({"--data-dir", data.c_str(), "--size", "1024x600"});
    CHECK_FALSE(visitor.app.preferences().sound);
    ui::SessionView& view = visitor.app.sessions().view(chess, ui::Mode::Play);
    CHECK(view.session().seat(Side::First).player.text() == "pvs:depth=1");
    CHECK_FALSE(view.analysis_runner().values_shown());
    CHECK(visitor.app.sessions().view(chess, ui::Mode::Analysis).analysis_runner().values_shown());
    CHECK_FALSE(view.session().referee().time_control());
  }
  Visitor visitor({"--data-dir", data.c_str(), "--game", "chess"});
  CHECK(visitor.session().lone_human() == Side::First);
  CHECK(visitor.session().seat(Side::Second).player.text() == "pvs:depth=1");
  CHECK(storage::read_settings(visitor.app.data_folder()).window == storage::WindowSize{1100, 700});
}

TEST_CASE("the lobby and the demo save nothing") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  {
    Visitor visitor({"--data-dir", data.c_str()});
    visitor.frames(20, 0.2f);
    visitor.click("watch.tictactoe");
    visitor.until([&] { return visitor.plies() > 1; });
  }
  CHECK(std::filesystem::is_empty(data));
}

TEST_CASE("a damaged library is reported and kept, and play goes on until it can be saved") {
  const ScratchFolder folder;
  const std::string data = folder.path();
  const std::string damaged(5000, 'x');
  write_file(folder.path("library.sqlite"), damaged);
  {
    Visitor visitor({"--data-dir", data.c_str(), "--game", "connect4", "--second", "human"});
    CHECK(visitor.app.toast().text().find("damaged") != std::string::npos);
    visitor.play("4");
    visitor.play("4");
    visitor.app.data_folder().flush();
    CHECK(read_file(folder.path("library.sqlite"), 1) == damaged);
    std::filesystem::rename(folder.path("library.sqlite"), folder.path("damaged.sqlite"));
  }
  Visitor visitor({"--data-dir", data.c_str()});
  visitor.click("play.connect4");
  CHECK(visitor.plies() == 2);
}

}  // namespace
}  // namespace ply::test
