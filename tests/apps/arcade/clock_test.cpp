#include <doctest/doctest.h>

#include "apps/arcade/visitor.hpp"
#include "support/mock_engine.hpp"
#include "ui/screens/clock_face.hpp"
#include "ui/screens/status.hpp"

namespace ply::test {
namespace {

std::string reading(Visitor& visitor, Side side) {
  REQUIRE(visitor.session().referee().clock());
  return ui::clock_text(visitor.session().referee().clock()->seconds_left(side));
}

std::string status_detail(Visitor& visitor) { return ui::status_of(visitor.app.view()).detail; }

}  // namespace

TEST_CASE("a clock reads zero only when its time is gone") {
  CHECK(ui::clock_text(5400) == "1:30:00");
  CHECK(ui::clock_text(59.2) == "1:00");
  CHECK(ui::clock_text(10.01) == "0:11");
  CHECK(ui::clock_text(9.31) == "0:09.4");
  CHECK(ui::clock_text(0.001) == "0:00.1");
  CHECK(ui::clock_text(0) == "0:00.0");
}

TEST_CASE("clocks chosen for a new game start with its first move, and add their increment") {
  Visitor visitor{"--game", "chess", "--second", "human"};
  CHECK_FALSE(visitor.session().referee().clock());
  visitor.click("New game");
  visitor.frames(20);
  visitor.click("dialog.clock/3+2");
  visitor.click("dialog.start");
  visitor.frames(10, 1);
  CHECK(reading(visitor, Side::First) == "3:00");
  visitor.play("e4");
  visitor.frames(10, 1);
  CHECK(reading(visitor, Side::First) == "3:02");
  CHECK(reading(visitor, Side::Second) == "2:50");

  visitor.click("Restart");
  CHECK(reading(visitor, Side::Second) == "3:00");
  visitor.press('n');
  visitor.frames(20);
  visitor.click("dialog.clock/None");
  visitor.click("dialog.start");
  CHECK_FALSE(visitor.session().referee().clock());
}

TEST_CASE("a clock stands while its player is away from the move, and nothing refunds it") {
  Visitor visitor{"--game", "connect4", "--second", "human", "--tc", "60"};
  visitor.play("4");
  visitor.frames(5, 1);
  const auto away = [&](const auto& leave, const auto& come_back) {
    const double before = visitor.session().referee().clock()->seconds_left(Side::Second);
    leave();
    visitor.frames(3, 100);
    come_back();
    visitor.frames(1, 1);
    CHECK(visitor.session().referee().clock()->seconds_left(Side::Second) == before - 1);
  };
  const auto clicking = [&](const char* name) { return [&, name] { visitor.click(name); }; };
  away(clicking("Pause or resume"), clicking("Pause or resume"));
  away(clicking("Undo"), clicking("Redo"));
  away(clicking("Rules"), clicking("dialog.close"));
  away(clicking("Lobby"), clicking("play.connect4"));
  visitor.press('x');
  CHECK(reading(visitor, Side::Second) == "0:51");

  visitor.frames(30, 0.5f);
  REQUIRE(visitor.app.next_frame_in());
  CHECK(*visitor.app.next_frame_in() == doctest::Approx(1));
}

TEST_CASE("a fallen flag loses, and undo gives back the time of the earlier move") {
  Visitor visitor{"--game", "chess", "--second", "random", "--tc", "10:00"};
  for (const char* move : {"Nf3", "Ng1"}) {
    visitor.play(move);
    visitor.until_human_or_end();
    visitor.frames(1, 100);
  }
  visitor.frames(1, 500);
  CHECK(visitor.session().cursor().outcome() == Outcome{Side::Second, Reason::OutOfTime});
  CHECK(visitor.session().scoreboard().wins(Side::Second) == 1);
  CHECK(status_detail(visitor) == "You ran out of time.");

  visitor.click("Undo");
  CHECK(reading(visitor, Side::First) == "8:20");
  visitor.play("e4");
  CHECK(visitor.session().record().outcome() == Outcome{Side::Second, Reason::OutOfTime});
}

TEST_CASE("a flag that falls against a bare king is a draw") {
  Visitor visitor{"--game", "chess", "--second",   "human",
                  "--tc",   "5",     "--position", "4k3/8/8/8/8/8/8/Q3K3 b - -"};
  visitor.play("Kd7");
  visitor.frames(6, 1);
  CHECK(visitor.session().scoreboard().draws() == 1);
  CHECK(status_detail(visitor) == "Time ran out; Black cannot win.");
}

TEST_CASE("resigning ends the game even while the AI thinks, and undo plays on in a variation") {
  Visitor visitor{"--game", "chess", "--moves", "e4 e5", "--second", "pvs:depth=40,tt_mb=1"};
  visitor.play("Nf3");
  visitor.frames(30);
  visitor.click("Resign");
  visitor.frames(30);
  visitor.click("dialog.confirm");
  CHECK(visitor.session().scoreboard().wins(Side::Second) == 1);
  CHECK(status_detail(visitor) == "You resigned.");
  visitor.click("Undo");
  CHECK(visitor.plies() == 3);
  CHECK(visitor.session().thinking());
  CHECK(visitor.session().record().outcome() == Outcome{Side::Second, Reason::Resignation});
}

TEST_CASE("an outside engine that crashes leaves the game waiting, and Resume starts it again") {
  const MockEngine mock(R"([ -e "$0.once" ] || { : > "$0.once"; exit 4; }; echo bestmove e7e5)");
  const std::string spec = mock.spec();
  Visitor visitor{"--game", "chess", "--second", spec.c_str()};
  visitor.play("e4");
  visitor.until([&] { return visitor.session().paused(); });
  CHECK(visitor.app.toast().text().ends_with("cannot move: it exited with status 4."));
  CHECK(visitor.plies() == 1);
  visitor.click("Pause or resume");
  visitor.until_human_or_end();
  CHECK(visitor.plies() == 2);
}

// The engine would be given ten minutes, which is longer than a test may wait.
TEST_CASE("a hung engine holds up neither undo, the next player nor closing") {
  const MockEngine mock("exec cat 3>&1 >/dev/null");
  const std::string spec = mock.spec(",depth=9,patience_ms=600000");
  Visitor visitor{"--game", "chess", "--second", spec.c_str()};
  visitor.play("e4");
  visitor.until([&] { return mock.heard("go depth"); });
  SUBCASE("closing") { visitor.press('m'); }
  SUBCASE("playing on") {
    visitor.click("Undo");
    visitor.session().set_player(Side::Second, visitor.session().game().parse_player("random"));
    visitor.play("d4");
    visitor.until([&] { return visitor.plies() == 2; });
  }
}

}  // namespace ply::test
